import { makeZip } from 'client-zip';
import { eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { questions, revisions } from '../../schema/tables/answers';
import { editions, stories } from '../../schema/tables/book';
import { avoidedTopics, mentions, recollections } from '../../schema/tables/interview';
import { corrections } from '../../schema/tables/names';
import { usage } from '../../schema/tables/platform';
import { tickets } from '../../schema/tables/support';
import { phrases, takes } from '../../schema/tables/voice';
import { inOrderTold, selectAnswers } from '../answers/answers';
import { ordersOf } from '../billing/forget';
import { bookSoFar } from '../book/manuscript';
import { plainText } from '../book/plain-text';
import { attachment } from '../platform/files';
import type { Services } from '../platform/services';
import { ticketsOf } from '../support/tickets';
import { readRecording } from '../voice/playback';
import { listRecordings } from '../voice/recordings';
import { takesOf } from '../voice/takes';

const STORY_TABLES = {
  questions,
  revisions,
  mentions,
  stories,
  editions,
  takes,
  phrases,
  usage,
  corrections,
  recollections,
  avoidedTopics,
};

interface Entry {
  name: string;
  input: string | AsyncIterable<Uint8Array>;
}

/** One file at a time, so that only one is in memory. */
async function* contents(services: Services, author: Author): AsyncGenerator<Entry> {
  const { db } = services;
  const data = (name: string, value: unknown) => ({ name: `data/${name}.json`, input: JSON.stringify(value, null, 2) });
  yield { name: 'My_Autobiography.txt', input: plainText(await bookSoFar(services, author)) };
  yield data('account', author);
  yield data('answers', await selectAnswers(db, author.id).orderBy(...inOrderTold));
  for (const [name, table] of Object.entries(STORY_TABLES)) {
    yield data(name, await db.select().from(table).where(eq(table.authorId, author.id)));
  }
  yield data('orders', await ordersOf(services, author));
  yield data('support', await db.select().from(tickets).where(ticketsOf(author)));
  for (const [index, { stageId, answerId }] of (await listRecordings(services, author.id)).entries()) {
    const name = `recordings/${String(index + 1).padStart(3, '0')}-${stageId}-${answerId}.mp3`;
    yield { name, input: readRecording(services.files, await takesOf(db, author.id, answerId)) };
  }
}

/** All that we hold about her, recordings, drafts and replaced wordings included. */
export function exportEverything(services: Services, author: Author): Response {
  return attachment(makeZip(contents(services, author)), 'My_Reminis_Data.zip', 'application/zip');
}
