import { fullName } from '../../schema/accounts';
import { type Book, type Chapter, DEFAULT_TITLE, type Story } from '../../schema/book';
import { STAGE_IDS, type StageId, stageOf } from '../../schema/stages';
import type { AnswerRow } from '../answers/answers';
import type { Services } from '../platform/services';
import { ownParagraphs, ownWords } from './built-in';
import { carryEdits } from './editing/carry-edits';
import type { Manuscript } from './manuscript';
import { readStories, sourcesOf, toStory } from './stories';

/** A chapter as it is stored: with the paragraphs she has removed, and what her edits replaced. */
export interface DraftChapter extends Chapter {
  stageId: StageId;
}

/** Each part's answers take the places that they had, in the order of its stories: the model wrote from each to the next. */
function inOrderWritten({ answers, parts }: Manuscript, stored: Map<string, Story>): AnswerRow[] {
  const placed = [...answers];
  for (const part of parts.filter(({ voice }) => voice.startsWith('model'))) {
    const order = part.storyIds.flatMap((id) => stored.get(id) ?? []).flatMap(sourcesOf);
    const places = answers.flatMap((answer, index) => (order.includes(answer.id) ? index : []));
    const hers = order.flatMap((id) => answers.filter((answer) => answer.id === id));
    for (const [index, answer] of hers.entries()) placed[places[index] ?? 0] = answer;
  }
  return placed;
}

/** For each answer that has one, the story that tells it: her edit of it, or else the writer's. */
async function claimAnswers(manuscript: Manuscript, stored: Map<string, Story>): Promise<Map<string, Story>> {
  const { author, answers, edits, parts, arrangement } = manuscript;
  const claimed = new Map<string, Story>();
  const claim = (story: Story): void => {
    const sources = sourcesOf(story);
    if (sources.some((id) => claimed.has(id) || arrangement.leftOut.includes(id))) return;
    for (const id of sources) claimed.set(id, story);
  };
  for (const { storyIds, sources, current } of edits) {
    const edited = stored.get(storyIds[0] ?? '');
    if (!edited) continue;
    const told = current ? [] : answers.filter(({ id }) => sources.includes(id));
    const anew = told.flatMap((answer) => ownParagraphs(answer, author.language));
    claim(current ? edited : await toStory(carryEdits(edited.paragraphs, anew)));
  }
  for (const story of parts.flatMap((part) => part.storyIds).flatMap((id) => stored.get(id) ?? [])) claim(story);
  return claimed;
}

/**
 * The chapters as they stand now. An answer that no stored story covers appears in her own words, so the book is whole
 * from the first answer on, whatever the writer has or has not done.
 */
export async function assembleChapters(services: Services, manuscript: Manuscript): Promise<DraftChapter[]> {
  const { author, parts, edits, titles, arrangement } = manuscript;
  const ids = [...parts, ...edits].flatMap((part) => part.storyIds);
  const stored = new Map(
    (await readStories(services, author.id, [...ids, ...titles.values()])).map((story) => [story.id, story]),
  );
  const claimed = await claimAnswers(manuscript, stored);

  const places = new Map(
    STAGE_IDS.flatMap((stageId) => arrangement.order[stageId]?.map((id, at) => [id, { stageId, at }]) ?? []),
  );
  const placed = new Map<Story, { stageId: StageId; at: number }>();
  for (const [index, answer] of inOrderWritten(manuscript, stored).entries()) {
    if (arrangement.leftOut.includes(answer.id)) continue;
    const story = claimed.get(answer.id) ?? (await ownWords(answer, author.language));
    // A story told since she arranged its chapter goes at the end.
    if (!placed.has(story))
      placed.set(story, places.get(answer.id) ?? { stageId: answer.stageId, at: places.size + index });
  }

  return STAGE_IDS.flatMap((stageId) => {
    const stories = [...placed].filter(([, place]) => place.stageId === stageId).sort(([, a], [, b]) => a.at - b.at);
    const written = stored.get(titles.get(stageId) ?? '')?.paragraphs[0]?.text;
    const title = arrangement.chapterTitles[stageId] ?? written ?? stageOf(stageId).name;
    return stories.length > 0 ? { stageId, title, stories: stories.map(([story]) => story) } : [];
  });
}

/** The book as it is read, with the photos and listening links of each story's answers. */
export async function assembleBook(services: Services, manuscript: Manuscript): Promise<Book> {
  const { author, arrangement, photos, links } = manuscript;
  const asRead = (story: Story): Story => {
    const sources = sourcesOf(story);
    const shown = sources.flatMap((id) => photos.get(id) ?? []);
    return {
      id: story.id,
      paragraphs: story.paragraphs.flatMap(({ replaces: _, ...paragraph }) => (paragraph.text ? paragraph : [])),
      ...(shown.length > 0 && { photos: shown }),
      listenUrl: sources.map((id) => links.get(id)).find(Boolean),
    };
  };
  const { cover } = arrangement;
  const coverPhoto = manuscript.answers
    .flatMap(({ id }) => photos.get(id) ?? [])
    .find(({ id }) => id === cover?.photoId);
  return {
    title: arrangement.title ?? DEFAULT_TITLE,
    authorName: fullName(author),
    dedication: arrangement.dedication,
    language: author.language,
    ...(cover && { cover: { design: cover.design, photo: coverPhoto ?? null } }),
    chapters: (await assembleChapters(services, manuscript)).map((chapter) => ({
      ...chapter,
      stories: chapter.stories.map(asRead),
    })),
  };
}
