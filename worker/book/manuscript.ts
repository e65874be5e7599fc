import { desc, eq } from 'drizzle-orm';
import { type Author, fullName } from '../../schema/accounts';
import type { Book, Chapter, Story } from '../../schema/book';
import { STAGES, type StageId } from '../../schema/stages';
import { parts } from '../../schema/tables/book';
import { type AnswerRow, inOrderTold, isForBook, selectAnswers } from '../answers/answers';
import { hasModel } from '../platform/ai/model';
import type { Config } from '../platform/config';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { ownWords } from './built-in';
import { inLifeOrder } from './life-order';
import { readStories, sourcesOf } from './stories';

export type Part = typeof parts.$inferSelect;

/** What there is to make a book from. */
export interface Manuscript {
  author: Author;
  voice: string;
  byModel: boolean;
  /** In the order they will stand in. */
  answers: AnswerRow[];
  /** The stored parts whose answers have not changed, sharing no answer. Those in her present voice come first. */
  parts: Part[];
  /** For each chapter that the model has named, the id of the story that holds its title. */
  titles: Map<StageId, string>;
}

/** All that changes how a part reads. The built-in editor has no tones. */
export function voiceOf(config: Config, author: Author): string {
  if (!hasModel(config)) return `built-in ${author.language}`;
  const person = author.writingStyle === 'first-person' ? 'I' : author.firstName;
  return ['model', author.language, author.autobiographyTone, person].join(' ');
}

export function titleVoiceOf(author: Author): string {
  return `title ${author.language}`;
}

export function fingerprintAnswers(answers: AnswerRow[]): Promise<string> {
  return fingerprintOf(answers.map((answer) => [answer.id, answer.revision, answer.questionText]));
}

export async function fingerprintManuscript({ author, voice, answers }: Manuscript): Promise<string> {
  return fingerprintOf([voice, author.autobiographyTone, await fingerprintAnswers(answers)]);
}

export async function readManuscript({ db, config }: Services, author: Author): Promise<Manuscript> {
  const [told, stored] = await db.batch([
    selectAnswers(db, author.id, isForBook).orderBy(...inOrderTold),
    db.select().from(parts).where(eq(parts.authorId, author.id)).orderBy(desc(parts.createdAt)),
  ]);
  const voice = voiceOf(config, author);
  const answers = STAGES.flatMap(({ id }) =>
    inLifeOrder(
      told.filter(({ stageId }) => stageId === id),
      author.dateOfBirth,
    ),
  );
  const titles = new Map<StageId, string>();
  for (const { sources, storyIds } of stored.filter((part) => part.voice === titleVoiceOf(author)).reverse()) {
    const stageId = answers.find(({ id }) => id === sources[0])?.stageId;
    if (stageId && storyIds[0]) titles.set(stageId, storyIds[0]);
  }
  const unclaimed = new Map(answers.map((answer) => [answer.id, answer]));
  const standing: Part[] = [];
  for (const part of stored.toSorted((a, b) => Number(b.voice === voice) - Number(a.voice === voice))) {
    if (part.voice.startsWith('title ')) continue;
    const sources = part.sources.flatMap((id) => unclaimed.get(id) ?? []);
    if (sources.length < part.sources.length || (await fingerprintAnswers(sources)) !== part.fingerprint) continue;
    standing.push(part);
    for (const id of part.sources) unclaimed.delete(id);
  }
  return { author, voice, byModel: hasModel(config), answers, parts: standing, titles };
}

/** Each part's answers take the places that they had, in the order of its stories. */
function inOrderWritten(told: AnswerRow[], parts: Part[], stored: Map<string, Story>): AnswerRow[] {
  const placed = [...told];
  for (const part of parts.filter(({ voice }) => voice.startsWith('model'))) {
    const order = part.storyIds.flatMap((id) => stored.get(id) ?? []).flatMap(sourcesOf);
    const places = told.flatMap((answer, index) => (order.includes(answer.id) ? index : []));
    const hers = order.flatMap((id) => told.filter((answer) => answer.id === id));
    for (const [index, answer] of hers.entries()) placed[places[index] ?? 0] = answer;
  }
  return placed;
}

/**
 * The book as it stands now. An answer that no stored part covers appears in her own words, so the book is whole from
 * the first answer on, whatever the writer has or has not done.
 */
export async function assembleBook(services: Services, { author, answers, parts, titles }: Manuscript): Promise<Book> {
  const storyIds = parts.flatMap((part) => part.storyIds);
  const stored = new Map(
    (await readStories(services, author.id, [...storyIds, ...titles.values()])).map((story) => [story.id, story]),
  );
  const written = new Map<string, Story>();
  for (const story of storyIds.flatMap((id) => stored.get(id) ?? [])) {
    for (const source of sourcesOf(story)) written.set(source, story);
  }

  const chapters: Chapter[] = [];
  for (const stage of STAGES) {
    // A part's own order stands, since the model may have found a truer one and written from each story to the next.
    const told = inOrderWritten(
      answers.filter((answer) => answer.stageId === stage.id),
      parts,
      stored,
    );
    const stories = await Promise.all(
      told.map((answer) => written.get(answer.id) ?? ownWords(answer, author.language)),
    );
    if (stories.length > 0)
      chapters.push({
        stageId: stage.id,
        title: stored.get(titles.get(stage.id) ?? '')?.paragraphs[0]?.text ?? stage.name,
        stories: [...new Set(stories)],
      });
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
