import { desc, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Photo } from '../../schema/book';
import { sameLanguage } from '../../schema/book-words/words';
import { STAGES } from '../../schema/stages';
import { arrangements, parts } from '../../schema/tables/book';
import { asBook } from '../accounts/actor';
import { languageOf } from '../answers/language';
import { rulesFor } from '../language/rules';
import { type Speller, spellerFor } from '../language/spellings';
import { learnFrom } from '../people/entries';
import { birthIn, type Known, peopleAndYears } from '../people/life';
import { selectPhotos, toPhoto } from '../photos/photos';
import { selectTray, toAlbumPhoto } from '../photos/tray';
import { hasModel } from '../platform/ai/model';
import { read, reading, together } from '../platform/database';
import type { Services } from '../platform/services';
import { continuesStory } from '../questions/follow-ups';
import { type Bilingual, bilingualOf } from '../translations/translations';
import { type PlacedVoices, voicesInBook } from '../voices/in-book';
import { arrangementOf, type Decisions, selectEdits, selectVersion } from './decisions';
import { titleVoiceOf, voiceOf } from './fingerprints';
import { inLifeOrder } from './life-order';
import { listeningLinks } from './listening/links';
import { selectCitations } from './stories';
import { type Filed, type Readers, type Told, toldBy } from './told';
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
  album: Photo[];
  /** Only for laying beside the finished stories: nothing is written, checked or learned from them. */
  otherVoices: PlacedVoices;
  /** Likewise. */
  bilingual: Bilingual | null;
  known: Known;
  birthYear: number | null;
  spellerIn: (language: string) => Speller;
}

export async function readManuscript(
  services: Services,
  author: Author,
  readers: Readers = 'book',
): Promise<Manuscript> {
  const { db, config } = services;
  const authorId = author.id;
  const queries = [
    db.select().from(parts).where(eq(parts.authorId, authorId)).orderBy(desc(parts.createdAt)),
    selectCitations(db, authorId),
    selectEdits(db, authorId),
    selectVersion(db, authorId),
    selectPhotos(db, asBook(authorId)),
    db.select().from(arrangements).where(eq(arrangements.authorId, authorId)),
    selectTray(db, asBook(authorId)),
  ] as const;
  const [links, [[asRead, arrangement], [rows, [otherVoices, bilingual]]]] = await Promise.all([
    listeningLinks(services, authorId),
    read(
      db,
      together(
        together(toldBy(db, author, undefined, readers), arrangementOf(db, authorId)),
        together(
          reading(queries, (found) => found),
          together(voicesInBook(services, authorId), bilingualOf(db, authorId)),
        ),
      ),
    ),
  ]);
  const [stored, citations, edits, [book], pictured, [old], album] = rows;
  const known = await learnFrom(services, author, asRead.known, asRead.everyAnswer);
  // Her stories are filed by her year of birth, so one that has only now been learned must be used at once.
  if (birthIn({ ...known, hidden: new Set() }, author.dateOfBirth).year !== asRead.birthYear)
    return readManuscript(services, author, readers);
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
    // What is moved must be her whole book.
    if (readers === 'family') await readManuscript(services, author);
    else await upgradeBook(services, hers, stored, old?.arrangement);
    return readManuscript(services, author, readers);
  }
  const cited = new Map(citations.map(({ id, sources }) => [id, sources]));
  const byAnswer = Map.groupBy(pictured, ({ answerId }) => answerId);
  return {
    ...hers,
    ...(await readWriting(services, { ...hers, authorId, parts: stored, cited, titleVoice: titleVoiceOf(author) })),
    byModel: hasModel(config),
    photos: new Map([...byAnswer].map(([id, rows]) => [id, rows.map(toPhoto)])),
    links,
    album: album.map(toAlbumPhoto),
    otherVoices,
    bilingual,
    spellerIn: spellersOf(author, known, telling.told),
  };
}

function spellersOf(author: Author, known: Known, told: Map<string, Told>): Manuscript['spellerIn'] {
  const { people, events, born } = peopleAndYears(known, author.dateOfBirth);
  const places = events.flatMap(({ kind, what }) => (kind === 'move' ? what : []));
  const names = [...people.map(({ name }) => name), born.place, ...places].flatMap((name) => name ?? []);
  const made = new Map<string, Speller>();
  return (language) => {
    const textOf = (one: Told): string[] => (sameLanguage(languageOf(one, author), language) ? [one.text] : []);
    const spell = made.get(language) ?? spellerFor(names, [...told.values()].flatMap(textOf), language);
    made.set(language, spell);
    return spell;
  };
}

/** The answers that are in the book: not private, not left out, and not "I don't remember" unless she has made more of it. */
export function inBook({ author, told, arrangement, edits, photos }: Manuscript): Map<string, Told> {
  const leftOut = new Set(arrangement.leftOut);
  const isStory = ({ id, text, questionId, origin, language }: Told): boolean =>
    origin === 'brought' ||
    // With no question before it, a bare yes or no tells nothing either.
    !rulesFor(language ?? author.language).asideIn(text, origin === 'own' || continuesStory(questionId)) ||
    photos.has(id) ||
    edits.some((edit) => id in edit.told);
  return new Map([...told].filter(([id, answer]) => !leftOut.has(id) && isStory(answer)));
}
