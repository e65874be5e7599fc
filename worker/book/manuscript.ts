import { desc, eq } from 'drizzle-orm';
import { type Author, fullName } from '../../schema/accounts';
import type { Book, Chapter, Story } from '../../schema/book';
import { STAGES } from '../../schema/stages';
import { parts } from '../../schema/tables/book';
import { type AnswerRow, inOrderTold, isForBook, selectAnswers } from '../answers/answers';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { ownWords } from './built-in';
import { readStories, sourcesOf } from './stories';

export type Part = typeof parts.$inferSelect;

/** What there is to make a book from. */
export interface Manuscript {
  author: Author;
  voice: string;
  /** In the order they will stand in. */
  answers: AnswerRow[];
  /** The stored parts whose answers have not changed, sharing no answer. Those in her present voice come first. */
  parts: Part[];
}

export function voiceOf(author: Author): string {
  return ['built-in', author.autobiographyTone, author.writingStyle, author.language].join(' ');
}

export function fingerprintAnswers(answers: AnswerRow[]): Promise<string> {
  return fingerprintOf(answers.map((answer) => [answer.id, answer.revision, answer.questionText]));
}

export async function fingerprintManuscript({ voice, answers }: Manuscript): Promise<string> {
  return fingerprintOf([voice, await fingerprintAnswers(answers)]);
}

export async function readManuscript({ db }: Services, author: Author): Promise<Manuscript> {
  const [answers, stored] = await db.batch([
    selectAnswers(db, author.id, isForBook).orderBy(...inOrderTold),
    db.select().from(parts).where(eq(parts.authorId, author.id)).orderBy(desc(parts.createdAt)),
  ]);
  const voice = voiceOf(author);
  const unclaimed = new Map(answers.map((answer) => [answer.id, answer]));
  const standing: Part[] = [];
  for (const part of stored.toSorted((a, b) => Number(b.voice === voice) - Number(a.voice === voice))) {
    const sources = part.sources.flatMap((id) => unclaimed.get(id) ?? []);
    if (sources.length < part.sources.length || (await fingerprintAnswers(sources)) !== part.fingerprint) continue;
    standing.push(part);
    for (const id of part.sources) unclaimed.delete(id);
  }
  return { author, voice, answers, parts: standing };
}

/**
 * The book as it stands now. An answer that no stored part covers appears in her own words, so the book is whole from
 * the first answer on, whatever the writer has or has not done.
 */
export async function assembleBook(services: Services, { author, answers, parts }: Manuscript): Promise<Book> {
  const storyIds = parts.flatMap((part) => part.storyIds);
  const written = new Map<string, Story>();
  for (const story of await readStories(services, author.id, storyIds)) {
    for (const source of sourcesOf(story)) written.set(source, story);
  }

  const chapters: Chapter[] = [];
  for (const stage of STAGES) {
    const told = answers.filter((answer) => answer.stageId === stage.id);
    const stories = await Promise.all(
      told.map((answer) => written.get(answer.id) ?? ownWords(answer, author.language)),
    );
    if (stories.length > 0) chapters.push({ stageId: stage.id, title: stage.name, stories: [...new Set(stories)] });
  }
  return {
    title: 'My Life Story',
    authorName: fullName(author),
    dedication: null,
    language: author.language,
    chapters,
  };
}

export async function bookSoFar(services: Services, author: Author): Promise<Book> {
  return assembleBook(services, await readManuscript(services, author));
}

/** The chapters that the writer has been at. The other stages stand in the book in her own words only. */
export async function writtenChapters(services: Services, author: Author): Promise<Chapter[]> {
  const manuscript = await readManuscript(services, author);
  const written = new Set(manuscript.parts.flatMap((part) => part.storyIds));
  const { chapters } = await assembleBook(services, manuscript);
  return chapters.filter((chapter) => chapter.stories.some((story) => written.has(story.id)));
}
