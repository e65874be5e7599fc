import { desc, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Photo } from '../../schema/book';
import { type Arrangement, UNARRANGED } from '../../schema/editing';
import { STAGES, type StageId } from '../../schema/stages';
import { arrangements, parts } from '../../schema/tables/book';
import { type AnswerRow, inOrderTold, isForBook, selectAnswers } from '../answers/answers';
import { hasModel } from '../platform/ai/model';
import type { Config } from '../platform/config';
import type { Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { inLifeOrder } from './life-order';
import { listeningLinks } from './listen/links';
import { selectPhotos, toPhoto } from './photos/photos';

export type Part = typeof parts.$inferSelect;

/** What there is to make a book from. */
export interface Manuscript {
  author: Author;
  voice: string;
  byModel: boolean;
  /** In the order they will stand in. */
  answers: AnswerRow[];
  /** The stored parts whose answers have not changed, sharing no answer. The newest wins. */
  parts: Part[];
  /** The stories she has edited, and whether their answers are as they were then. */
  edits: (Part & { current: boolean })[];
  arrangement: Arrangement;
  /** By answer, as are the listening links. */
  photos: Map<string, Photo[]>;
  links: Map<string, string>;
  /** For each chapter that the model has named, the id of the story that holds its title. */
  titles: Map<StageId, string>;
}

export const EDITED = 'edited';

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

export async function fingerprintManuscript(manuscript: Manuscript): Promise<string> {
  const { voice, author, answers, arrangement, edits } = manuscript;
  const hers = [arrangement, edits.map((edit) => edit.sources)];
  return fingerprintOf([voice, author.autobiographyTone, hers, await fingerprintAnswers(answers)]);
}

export async function readManuscript(services: Services, author: Author): Promise<Manuscript> {
  const { db, config } = services;
  const [links, [told, stored, [arranged], pictured]] = await Promise.all([
    listeningLinks(services, author.id),
    db.batch([
      selectAnswers(db, author.id, isForBook).orderBy(...inOrderTold),
      db.select().from(parts).where(eq(parts.authorId, author.id)).orderBy(desc(parts.createdAt)),
      db.select().from(arrangements).where(eq(arrangements.authorId, author.id)),
      selectPhotos(db, author.id),
    ]),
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
  const byId = new Map(answers.map((answer) => [answer.id, answer]));
  const isCurrent = async (part: Part): Promise<boolean> =>
    part.fingerprint === (await fingerprintAnswers(part.sources.flatMap((id) => byId.get(id) ?? [])));
  const claimed = new Set<string>();
  const standing: Part[] = [];
  const edits: Manuscript['edits'] = [];
  for (const part of stored.filter((one) => !one.voice.startsWith('title '))) {
    if (part.voice === EDITED) {
      edits.push({ ...part, current: await isCurrent(part) });
    } else if (!part.sources.some((id) => claimed.has(id)) && (await isCurrent(part))) {
      standing.push(part);
      for (const id of part.sources) claimed.add(id);
    }
  }
  const photos = new Map(
    [...Map.groupBy(pictured, (row) => row.answerId)].map(([id, rows]) => [id, rows.map(toPhoto)]),
  );
  const arrangement = arranged?.arrangement ?? UNARRANGED;
  return {
    author,
    voice,
    byModel: hasModel(config),
    answers,
    parts: standing,
    edits,
    titles,
    arrangement,
    photos,
    links,
  };
}

/** The answers that are the writer's to tell: not those she has edited in the book, or left out of it. */
export function answersToWrite({ answers, edits, arrangement }: Manuscript): AnswerRow[] {
  const hers = new Set([...edits.flatMap((edit) => edit.sources), ...arrangement.leftOut]);
  return answers.filter(({ id }) => !hers.has(id));
}
