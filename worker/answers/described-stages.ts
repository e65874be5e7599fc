import { STAGES, type Stage, type StageId } from '../../schema/stages';

const DESCRIPTIONS: Record<StageId, string> = {
  'early-childhood': 'Where you began, and the people who were there.',
  childhood: 'Lessons, games, chores and the world outside the door.',
  'teenage-years': 'Friends, first freedoms and finding your own mind.',
  'young-adulthood': 'Setting out, and the choices that set your course.',
  'building-a-life': 'The busy years of work, home and the people you gathered.',
  'middle-years': 'What you carried, what changed and what you came to know.',
  'later-years': 'Life as it is now, and what you would like to pass on.',
};

/** As the API gives them. No screen shows a description, so the app does not carry them. */
export const DESCRIBED_STAGES: (Stage & { description: string })[] = STAGES.map((stage) => ({
  ...stage,
  description: DESCRIPTIONS[stage.id],
}));
