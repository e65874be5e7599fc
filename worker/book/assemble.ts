import { fullName } from '../../schema/accounts';
import type { Paragraph } from '../../schema/book';
import { type Book, type ChapterId, type Story, sourcesOf, storiesIn } from '../../schema/book';
import { bookWords, sameLanguage } from '../../schema/book-words/words';
import { isStageId } from '../../schema/stages';
import { languageOf } from '../answers/language';
import { passagesOf, translationOf } from '../translations/passages';
import { chapterOf, placesIn } from './decisions';
import { type DraftStory, editedStories, inHerWords, isProse } from './edited';
import { inBook, type Manuscript } from './manuscript';
import { matterOf } from './matter';
import { outlineOf } from './outline';
import { toStory } from './stories';
import { storyTitler } from './story-titles';
import { type Shown, shownIn, type Thread, threadsOf } from './threads';
import { leadInAsRead, type Told } from './told';
import type { Written } from './written';

export interface DraftChapter {
  stageId: ChapterId;
  title: string;
  threads: Thread[];
  /** As they are read. */
  shown: Shown[];
  /** As they are written and edited. */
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

export function titleOf({ author, arrangement, titles }: Manuscript, id: ChapterId): string {
  const { chapters, newChapter } = bookWords(author.language);
  const usual = isStageId(id) ? (titles.get(id)?.paragraphs[0]?.text ?? chapters[id]) : newChapter;
  return arrangement.chapterTitles[id] ?? usual;
}

/** An answer that no edit or stored story covers appears in her own words, so the book is whole whatever the writer has done. */
export async function assembleDraft(manuscript: Manuscript): Promise<Draft> {
  const { arrangement } = manuscript;
  const [stories, writing, places] = [
    await editedStories(manuscript),
    usableWriting(manuscript),
    placesIn(arrangement),
  ];
  const [shown, outline] = [inBook(manuscript), outlineOf(arrangement)];
  const parts = outline.flat();
  const placed = new Map<DraftStory, { part: number; at: number }>();
  for (const [index, answer] of inOrderWritten(manuscript).entries()) {
    if (!shown.has(answer.id)) continue;
    let story = stories.get(answer.id);
    if (!story) {
      const stored = writing.get(answer.id);
      const { id, paragraphs } = stored && isProse(stored) ? stored : await toStory(inHerWords(manuscript, answer));
      story = { id, paragraphs, sources: sourcesOf({ paragraphs }), doubts: [] };
      for (const source of [answer.id, ...story.sources]) stories.set(source, story);
    }
    // A story told since she arranged its chapter goes at the end.
    const at = places.get(answer.id)?.position ?? places.size + index;
    if (!placed.has(story)) placed.set(story, { part: parts.indexOf(chapterOf(answer, places)), at });
  }

  const inOrder = [...placed].sort(([, a], [, b]) => a.part - b.part || a.at - b.at).map(([story]) => story);
  const everyThread = threadsOf(inOrder, manuscript, places);
  const chapters = outline.flatMap(([stageId, ...joined]) => {
    const threads = everyThread.filter(([first]) =>
      [stageId, ...joined].some((id) => id === parts[placed.get(first)?.part ?? -1]),
    );
    if (threads.length === 0) return [];
    return {
      stageId,
      title: titleOf(manuscript, stageId),
      threads,
      shown: threads.flatMap((thread) => shownIn(thread, manuscript)),
      stories: threads.flat().filter(({ paragraphs }) => paragraphs.length > 0),
    };
  });
  return { manuscript, chapters, stories };
}

/** The book as it is read, with the titles, photos, listening links, other voices and translations of its stories. */
export function bookOf({ manuscript, chapters: drafted, stories }: Draft): Book {
  const { author, arrangement, photos, links, album, otherVoices, bilingual } = manuscript;
  const entitle = storyTitler(manuscript);
  const tagged = (paragraph: Paragraph): Paragraph => {
    const language = languageOf(manuscript.told.get(paragraph.sources[0] ?? ''), author);
    const read =
      paragraph.kind === 'lead-in' ? { ...paragraph, text: leadInAsRead(paragraph.text, language) } : paragraph;
    return sameLanguage(language, author.language) ? read : { ...read, language };
  };
  const asRead = (story: Shown): Story => {
    const { id, key, ending } = story;
    const paragraphs = story.paragraphs.map(tagged);
    const language = paragraphs[0]?.language;
    const sources = ending.flatMap((telling) => telling.sources);
    const shown = sources.flatMap((source) => photos.get(source) ?? []);
    const [listenUrl, ...moreListenUrls] = sources.flatMap((source) => links.get(source) ?? []);
    const voices = sources.flatMap((source) => otherVoices.get(source) ?? []);
    return {
      id,
      key,
      title: entitle(story),
      ...(language && { language }),
      paragraphs,
      ...(shown.length > 0 && { photos: shown }),
      listenUrl,
      ...(moreListenUrls.length > 0 && { moreListenUrls }),
      ...(voices.length > 0 && { voices }),
    };
  };
  const translated = (story: Story): Story => {
    const translation = bilingual && translationOf(passagesOf(story, author.language, bilingual));
    return translation ? { ...story, translation } : story;
  };
  const chapters = drafted.map(({ stageId: id, title, shown }) => ({
    id,
    stageId: isStageId(id) ? id : null,
    title,
    stories: shown.map(asRead).map(translated),
  }));
  const { cover } = arrangement;
  const coverPhoto = [...stories.keys()].flatMap((id) => photos.get(id) ?? []).find(({ id }) => id === cover?.photoId);
  return {
    title: arrangement.title ?? bookWords(author.language).title,
    authorName: fullName(author),
    dedication: arrangement.dedication,
    language: author.language,
    ...(bilingual && { secondLanguage: bilingual.language }),
    ...(cover && { cover: { design: cover.design, photo: coverPhoto ?? null } }),
    chapters,
    ...(album.length > 0 && { album }),
    ...(otherVoices.has(null) && { voices: otherVoices.get(null) }),
    ...matterOf(manuscript, storiesIn({ chapters })),
  };
}
