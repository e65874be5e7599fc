import { fullName } from '../../schema/accounts';
import { type Book, DEFAULT_TITLE, type Story, sourcesOf } from '../../schema/book';
import { STAGE_IDS, type StageId, stageOf } from '../../schema/stages';
import { ownParagraphs } from '../writer/built-in';
import { placesIn } from './decisions';
import { type DraftStory, editedStories } from './edited';
import { inBook, type Manuscript } from './manuscript';
import { toStory } from './stories';
import type { Told } from './told';
import type { Written } from './written';

export interface DraftChapter {
  stageId: StageId;
  title: string;
  stories: DraftStory[];
}

/** The book as it stands, with all that it was made from. */
export interface Draft {
  manuscript: Manuscript;
  chapters: DraftChapter[];
  /** By answer. Also one whose every word is held back, which is in no chapter. */
  stories: Map<string, DraftStory>;
}

/** The writer's stories that tell only answers that are in the book and that she has not edited, by answer. */
export function usableWriting(manuscript: Manuscript): Map<string, Written> {
  const open = inBook(manuscript);
  for (const id of manuscript.edits.flatMap(({ told }) => Object.keys(told))) open.delete(id);
  return new Map([...manuscript.written].filter(([, story]) => sourcesOf(story).every((id) => open.has(id))));
}

/** Each part's answers take the places that they had, in the order of its stories: the model wrote from each to the next. */
function inOrderWritten({ told, written }: Manuscript): Told[] {
  const placeInPart = ({ id }: Told): number => {
    const story = written.get(id);
    return story ? story.part.storyIds.indexOf(story.id) : 0;
  };
  const partOf = (answer: Told): object => {
    const part = written.get(answer.id)?.part;
    return part?.voice.startsWith('model') ? part : answer;
  };
  const runs = Map.groupBy(
    [...told.values()].sort((a, b) => placeInPart(a) - placeInPart(b)),
    partOf,
  );
  return [...told.values()].flatMap((answer) => runs.get(partOf(answer))?.shift() ?? []);
}

/** An answer that no edit or stored story covers appears in her own words, so the book is whole whatever the writer has done. */
export async function assembleDraft(manuscript: Manuscript): Promise<Draft> {
  const { author, titles, arrangement } = manuscript;
  const [stories, writing, places] = [
    await editedStories(manuscript),
    usableWriting(manuscript),
    placesIn(arrangement),
  ];
  const shown = inBook(manuscript);
  const placed = new Map<DraftStory, { stageId: StageId; at: number }>();
  for (const [index, answer] of inOrderWritten(manuscript).entries()) {
    const place = places.get(answer.id);
    if (!shown.has(answer.id)) continue;
    let story = stories.get(answer.id);
    if (!story) {
      const { id, paragraphs } = writing.get(answer.id) ?? (await toStory(ownParagraphs(answer, author.language)));
      story = { id, paragraphs, sources: sourcesOf({ paragraphs }), doubts: [] };
      for (const source of [answer.id, ...story.sources]) stories.set(source, story);
    }
    // A story told since she arranged its chapter goes at the end.
    const spot = { stageId: place?.stageId ?? answer.chapter, at: place?.position ?? places.size + index };
    if (!placed.has(story) && story.paragraphs.length > 0) placed.set(story, spot);
  }

  const chapters = STAGE_IDS.flatMap((stageId) => {
    const here = [...placed].filter(([, spot]) => spot.stageId === stageId).sort(([, a], [, b]) => a.at - b.at);
    const title =
      arrangement.chapterTitles[stageId] ?? titles.get(stageId)?.paragraphs[0]?.text ?? stageOf(stageId).name;
    return here.length > 0 ? { stageId, title, stories: here.map(([story]) => story) } : [];
  });
  return { manuscript, chapters, stories };
}

/** The book as it is read, with the photos and listening links of each story's answers. */
export function bookOf({ manuscript, chapters, stories }: Draft): Book {
  const { author, arrangement, photos, links } = manuscript;
  const asRead = ({ id, paragraphs, sources }: DraftStory): Story => {
    const shown = sources.flatMap((source) => photos.get(source) ?? []);
    const [listenUrl, ...moreListenUrls] = sources.flatMap((source) => links.get(source) ?? []);
    return {
      id,
      paragraphs,
      ...(shown.length > 0 && { photos: shown }),
      listenUrl,
      ...(moreListenUrls.length > 0 && { moreListenUrls }),
    };
  };
  const { cover } = arrangement;
  const coverPhoto = [...stories.keys()].flatMap((id) => photos.get(id) ?? []).find(({ id }) => id === cover?.photoId);
  return {
    title: arrangement.title ?? DEFAULT_TITLE,
    authorName: fullName(author),
    dedication: arrangement.dedication,
    language: author.language,
    ...(cover && { cover: { design: cover.design, photo: coverPhoto ?? null } }),
    chapters: chapters.map((chapter) => ({ ...chapter, stories: chapter.stories.map(asRead) })),
  };
}
