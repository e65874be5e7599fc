import { m } from '#messages';
import { MAX_BROUGHT_TITLE_LENGTH } from '../../../../schema/bring';
import { MAX_ANSWER_CHARACTERS } from '../../../../schema/limits';
import { MAX_CAPTION_LENGTH } from '../../../../schema/photos';
import type { FoundPicture, FoundWriting } from '../found';
import { type Block, evenlySpaced } from './blocks';
import { BARE_CHAPTER, withHeadings } from './headings';

const BREAKS = [/\n\n/g, /\n/g, /[.!?…]["'”’)]* |[。！？]/g, / /g];

interface Section {
  headings: Block[];
  body: Block[];
}

/** Where to cut so that the first part is at most `most` long: at the strongest break in its second half. */
function cutAt(text: string, most: number): number {
  const half = Math.floor(most / 2);
  for (const pattern of BREAKS) {
    const last = [...text.slice(half, most).matchAll(pattern)].at(-1);
    if (last) return half + last.index + last[0].length;
  }
  const splitsPair = (text.codePointAt(most - 1) ?? 0) > 0xffff;
  return splitsPair ? most - 1 : most;
}

const shortened = (text: string, most: number): string =>
  text.length <= most ? text : `${text.slice(0, cutAt(text, most - 1)).trimEnd()}…`;

function sectionsOf(blocks: Block[]): Section[] {
  const sections: Section[] = [];
  let hasText = true;
  for (const block of blocks) {
    const isHeading = block.kind === 'heading' && block.text !== '';
    if (sections.length === 0 || (isHeading && hasText)) sections.push({ headings: [], body: [] });
    sections.at(-1)?.[isHeading ? 'headings' : 'body'].push(block);
    hasText = !isHeading && (block.text !== '' || (hasText && sections.at(-1)?.body.length !== 1));
  }
  // Headings with nothing under them end the story before.
  const last = sections.at(-1);
  if (!last || hasText || last.headings.length === 0) return sections;
  const before = sections.at(-2) ?? { headings: [], body: [] };
  const body = [...before.body, ...last.headings, ...last.body];
  return [...sections.slice(0, -2), { headings: before.headings, body }];
}

/** The last heading is the title. Those above it open the text, as does one too long for a title, so no word is lost. */
function titleOf(headings: Block[]): { title: string; opening: string[] } {
  const texts = headings.map(({ text }) => text.replace(/\n+/g, ' '));
  const [chapter = '', name = ''] = texts.slice(-2);
  if (name && (BARE_CHAPTER.test(chapter) || /^\d+\.?$/.test(chapter)))
    texts.splice(-2, 2, `${chapter}${/[.:]$/.test(chapter) ? '' : ':'} ${name}`);
  const whole = texts.at(-1) ?? '';
  const title = shortened(whole, MAX_BROUGHT_TITLE_LENGTH);
  return { title, opening: title === whole ? texts.slice(0, -1) : texts };
}

function storyOf({ headings, body }: Section): FoundWriting {
  const { title, opening } = titleOf(headings);
  const asFound = ({ pictures = [] }: Block): FoundPicture[] => pictures.map((file) => ({ file, caption: '' }));
  const pictures = headings.flatMap(asFound);
  const pieces = opening.map((text) => `\n\n${text}`);
  const hasProse = body.some(({ kind, text }) => kind !== 'caption' && text);
  for (const [at, block] of body.entries()) {
    const before = body[at - 1];
    const isListed = (block.kind === 'item' || block.kind === 'row') && before?.kind === block.kind;
    pictures.push(...asFound(block));
    const picture = (block.pictures?.length || before?.pictures?.length) && pictures.at(-1);
    if (block.kind === 'caption' && hasProse && picture && !picture.caption && block.text.length <= MAX_CAPTION_LENGTH)
      picture.caption = block.text;
    else if (block.text) pieces.push(`${isListed ? '\n' : '\n\n'}${block.text}`);
  }
  const notes = [...headings, ...body].flatMap((block) => block.notes ?? []).map((note) => `\n\n${evenlySpaced(note)}`);
  return { title, text: [...pieces, ...notes].join('').trim(), pictures };
}

function inParts(story: FoundWriting): FoundWriting[] {
  const texts: string[] = [];
  let rest = story.text;
  while (rest.length > MAX_ANSWER_CHARACTERS) {
    const at = cutAt(rest, MAX_ANSWER_CHARACTERS);
    texts.push(rest.slice(0, at).trimEnd());
    rest = rest.slice(at).trimStart();
  }
  const room = MAX_BROUGHT_TITLE_LENGTH - m.bring_title_continued({ title: '' }).length;
  const title = story.title
    ? m.bring_title_continued({ title: shortened(story.title, room) })
    : m.bring_untitled_continued();
  return [...texts, rest].map((text, at) => (at === 0 ? { ...story, text } : { title, text, pictures: [] }));
}

export function splitIntoStories(blocks: Block[]): FoundWriting[] {
  const filled = blocks
    .map((block) => ({ ...block, text: evenlySpaced(block.text) }))
    .filter(({ text, pictures, notes }) => /[^\s\p{Cf}]/u.test(text) || pictures?.length || notes?.length);
  return sectionsOf(withHeadings(filled)).map(storyOf).flatMap(inParts);
}
