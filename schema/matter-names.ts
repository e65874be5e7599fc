import { m } from '#messages';
import type { MatterPart } from './matter';

const NAMES: Record<MatterPart, () => string> = {
  foreword: m.matter_foreword,
  afterword: m.matter_afterword,
  timeline: m.matter_timeline,
  family: m.matter_family,
  aboutAuthor: m.matter_about_author,
  index: m.matter_index,
};

/** On her screens. The book has its own words, in its own language. */
export const matterName = (part: MatterPart): string => NAMES[part]();
