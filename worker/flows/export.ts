import { eq, getTableColumns, inArray, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { type Book, type Story, sourcesOf, storiesIn, voicesIn } from '../../schema/book';
import { may } from '../../schema/plans';
import { shownQuestion } from '../../schema/stored-questions';
import { formerAddresses } from '../../schema/tables/accounts';
import { revisions } from '../../schema/tables/answers';
import { editions, stories } from '../../schema/tables/book';
import { changes, choices, cuts, edits, places } from '../../schema/tables/book-decisions';
import { imports } from '../../schema/tables/bring';
import { messages, stewardActions } from '../../schema/tables/family';
import { avoidedTopics, mentions, recollections } from '../../schema/tables/interview';
import { corrections, lifeEntries, lifeFacts, relabelings } from '../../schema/tables/people';
import { photos, trayPhotos } from '../../schema/tables/photos';
import { usage } from '../../schema/tables/platform';
import { printOrders } from '../../schema/tables/print';
import { questions } from '../../schema/tables/questions';
import { phrases, takes } from '../../schema/tables/recordings';
import { ticketReplies, tickets } from '../../schema/tables/support';
import { secondLanguages, translations } from '../../schema/tables/translations';
import { asHerself } from '../accounts/actor';
import { type AnswerRow, withDrafts } from '../answers/answers';
import { ordersOf } from '../billing/forget';
import { type Entry, jsonEntry, readerEntries, typesetEntries, zipDownload } from '../book/archive/archive';
import { bookOf } from '../book/assemble';
import type { Manuscript } from '../book/manuscript';
import { readDraft } from '../book/so-far';
import { originalEntries } from '../bring/originals';
import { readFamily } from '../family/overview';
import { callsOf } from '../phone/overview';
import { readCopy, selectPhotos } from '../photos/photos';
import { readTrayCopy, selectTray } from '../photos/tray';
import { type Database, listOf } from '../platform/database';
import type { Services } from '../platform/services';
import { bytesOf } from '../platform/streams';
import { preparedEntries } from '../prepared/keeping';
import { copyOrdersOf } from '../print/copies/orders';
import { ticketsOf } from '../support/tickets';
import { voiceEntries } from '../voices/export';
import { pack } from '../writer/portions';

const STORY_TABLES = {
  questions,
  revisions,
  mentions,
  stories,
  editions,
  edits,
  cuts,
  places,
  choices,
  changes,
  photos,
  trayPhotos,
  imports,
  printOrders,
  messages,
  stewardActions,
  takes,
  phrases,
  usage,
  corrections,
  relabelings,
  recollections,
  avoidedTopics,
  lifeFacts,
  lifeEntries,
  secondLanguages,
  translations,
};

/** Her book with the stories that it does not hold added as a last chapter: private, left out or unfinished. */
function withTheRest(book: Book, answers: AnswerRow[], { photos }: Manuscript): Book {
  const inBook = new Set(storiesIn(book).flatMap(sourcesOf));
  const stories = answers
    .filter(({ id }) => !inBook.has(id))
    .map(
      ({ id, questionText, text }): Story => ({
        id,
        photos: photos.get(id),
        paragraphs: [shownQuestion(questionText), ...text.split('\n\n')].map((one, index) => ({
          kind: index === 0 ? 'lead-in' : 'text',
          text: one,
          sources: [id],
          writer: 'author',
        })),
      }),
    );
  return stories.length > 0
    ? { ...book, chapters: [...book.chapters, { stageId: null, title: m.export_not_in_book(), stories }] }
    : book;
}

/** A row can hold a whole answer, and her replaced wordings can come to many times her life. */
const BYTES_AT_ONCE = 1_000_000;

async function* rowsAsJson(
  db: Database,
  table: (typeof STORY_TABLES)[keyof typeof STORY_TABLES],
  authorId: string,
): AsyncGenerator<string> {
  const sizes = sql.join(
    Object.values(getTableColumns(table)).map((column) => sql`ifnull(octet_length(${column}), 0)`),
    sql` + `,
  );
  const places = await db
    .select({ place: sql<number>`rowid`, size: sizes.mapWith(Number) })
    .from(table)
    .where(eq(table.authorId, authorId));
  let opening = '[';
  for (const page of pack(places, ({ size }) => size, BYTES_AT_ONCE)) {
    for (const row of await db
      .select()
      .from(table)
      .where(sql`rowid in ${listOf(page.map(({ place }) => place))}`)) {
      yield `${opening}\n${JSON.stringify(row)}`;
      opening = ',';
    }
  }
  yield opening === '[' ? '[]' : '\n]';
}

async function* contents(services: Services, author: Author): AsyncGenerator<Entry> {
  const { db } = services;
  const draft = await readDraft(services, author);
  const [{ manuscript }, book] = [draft, bookOf(draft)];
  const answers = await withDrafts(db, manuscript.everyAnswer, author.id);
  if (may(author, 'book') && book.chapters.length > 0) yield* typesetEntries(services, author.id, book);
  yield* readerEntries(services, author.id, withTheRest(book, answers, manuscript));
  for (const photo of await selectPhotos(db, asHerself(author.id))) {
    const original = photo.framing && (await readCopy(services.files, photo, 'original'));
    if (original) yield { name: `photos/${photo.id}-original.jpg`, input: original.body };
  }
  for (const photo of await selectTray(db, asHerself(author.id))) {
    const copy = !photo.inAlbum && (await readTrayCopy(services.files, photo, 'full'));
    if (copy) yield { name: `tray/${photo.id}.jpg`, input: copy.body };
  }
  yield* voiceEntries(services, author.id, voicesIn(book));
  yield* preparedEntries(services, author.id);
  yield* originalEntries(services, author.id);
  yield jsonEntry('account', author);
  yield jsonEntry('answers', answers);
  for (const [name, table] of Object.entries(STORY_TABLES)) {
    yield { name: `data/${name}.json`, input: bytesOf(rowsAsJson(db, table, author.id)) };
  }
  yield jsonEntry('arrangements', [{ authorId: author.id, arrangement: manuscript.arrangement }]);
  yield jsonEntry('circle', (await readFamily(services, author)).members);
  yield jsonEntry(
    'formerAddresses',
    await db.select().from(formerAddresses).where(eq(formerAddresses.personId, author.id)),
  );
  yield jsonEntry('orders', await ordersOf(services, author.id));
  yield jsonEntry('copyOrders', await copyOrdersOf(services, author.id));
  yield jsonEntry('telephone', await callsOf(services, author.id));
  yield jsonEntry('support', await db.select().from(tickets).where(ticketsOf(author.id)));
  const hers = db.select({ id: tickets.id }).from(tickets).where(ticketsOf(author.id));
  yield jsonEntry('supportReplies', await db.select().from(ticketReplies).where(inArray(ticketReplies.ticketId, hers)));
}

/** Her own copy of the archive: all that we hold about her, private stories, drafts and replaced wordings included. */
export function exportEverything(services: Services, author: Author): Response {
  return zipDownload(contents(services, author), `${m.file_export()}.zip`);
}
