import { desc, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Photo } from '../../schema/book';
import { STAGES } from '../../schema/stages';
import { arrangements, parts } from '../../schema/tables/book';
import { asBook } from '../accounts/actor';
import { rulesFor } from '../language/rules';
import { type Speller, spellerFor } from '../language/spellings';
import { learnFrom } from '../people/entries';
import { birthIn, type Known, peopleAndYears } from '../people/life';
import { selectPhotos, toPhoto } from '../photos/photos';
import { hasModel } from '../platform/ai/model';
import { read, reading, together } from '../platform/database';
import type { Services } from '../platform/services';
import { continuesStory } from '../questions/follow-ups';
import { arrangementOf, type Decisions, selectEdits, selectVersion } from './decisions';
import { titleVoiceOf, voiceOf } from './fingerprints';
import { inLifeOrder } from './life-order';
import { listeningLinks } from './listening/links';
import { selectCitations } from './stories';
import { type Filed, type Told, toldBy } from './told';
import { upgradeBook } from './upgrade';
import { readWriting, type Writing } from './written';

/** What there is to make a book from: her answers, what was written from them, and what she has decided. */
export interface Manuscript extends Writing, Decisions {
  author: Author;
  voice: string;
  byModel: boolean;
  /** How many changes had been made to her decisions when they were read. */
  version: number;
  /** The answers that are not private, by id, in the order of her life. */
  told: Map<string, Told>;
  /** Private ones too, in the order told. Never for showing. */
  everyAnswer: Filed[];
  /** By answer, as are the listening links. */
  photos: Map<string, Photo[]>;
  links: Map<string, string>;
  known: Known;
  birthYear: number | null;
  spell: Speller;
}

export async function readManuscript(services: Services, author: Author): Promise<Manuscript> {
  const { db, config } = services;
  const authorId = author.id;
  const queries = [
    db.select().from(parts).where(eq(parts.authorId, authorId)).orderBy(desc(parts.createdAt)),
    selectCitations(db, authorId),
    selectEdits(db, authorId),
    selectVersion(db, authorId),
    selectPhotos(db, asBook(authorId)),
    db.select().from(arrangements).where(eq(arrangements.authorId, authorId)),
  ] as const;
  const [links, [[asRead, arrangement], [stored, citations, edits, [book], pictured, [old]]]] = await Promise.all([
    listeningLinks(services, authorId),
    read(
      db,
      together(
        together(toldBy(db, author), arrangementOf(db, authorId)),
        reading(queries, (rows) => rows),
      ),
    ),
  ]);
  const known = await learnFrom(services, author, asRead.known, asRead.everyAnswer);
  // Her stories are filed by her year of birth, so one that has only now been learned must be used at once.
  if (birthIn({ ...known, hidden: new Set() }, author.dateOfBirth).year !== asRead.birthYear)
    return readManuscript(services, author);
  const telling = { ...asRead, known };
  const byStage = Map.groupBy(telling.told.values(), ({ chapter }) => chapter);
  const inOrder = STAGES.flatMap(({ id }) => inLifeOrder(byStage.get(id) ?? [], { ...telling, ...author }));
  const hers = {
    ...telling,
    author,
    voice: voiceOf(config, author),
    told: new Map(inOrder.map((answer) => [answer.id, answer])),
    arrangement,
    edits,
    version: book?.version ?? 0,
  };
  if (old || stored.some(({ revisions }) => !revisions)) {
    await upgradeBook(services, hers, stored, old?.arrangement);
    return readManuscript(services, author);
  }
  const cited = new Map(citations.map(({ id, sources }) => [id, sources]));
  const byAnswer = Map.groupBy(pictured, ({ answerId }) => answerId);
  return {
    ...hers,
    ...(await readWriting(services, { ...hers, authorId, parts: stored, cited, titleVoice: titleVoiceOf(author) })),
    byModel: hasModel(config),
    photos: new Map([...byAnswer].map(([id, rows]) => [id, rows.map(toPhoto)])),
    links,
    spell: spellerOf(author, known, telling.told),
  };
}

function spellerOf({ dateOfBirth, language }: Author, known: Known, told: Map<string, Told>): Speller {
  const { people, events, born } = peopleAndYears(known, dateOfBirth);
  const places = events.flatMap(({ kind, what }) => (kind === 'move' ? what : []));
  const names = [...people.map(({ name }) => name), born.place, ...places].flatMap((name) => name ?? []);
  return spellerFor(
    names,
    [...told.values()].map(({ text }) => text),
    language,
  );
}

/** The answers that are in the book: not private, not left out, and not "I don't remember" unless she has made more of it. */
export function inBook({ author, told, arrangement, edits, photos }: Manuscript): Map<string, Told> {
  const leftOut = new Set(arrangement.leftOut);
  const { asideIn } = rulesFor(author.language);
  const isStory = ({ id, text, questionId, origin }: Told): boolean =>
    // With no question before it, a bare yes or no tells nothing either.
    !asideIn(text, origin === 'own' || continuesStory(questionId)) ||
    photos.has(id) ||
    edits.some((edit) => id in edit.told);
  return new Map([...told].filter(([id, answer]) => !leftOut.has(id) && isStory(answer)));
}
