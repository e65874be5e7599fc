import { eq } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { type BookStatus, countChecks } from '../../schema/book';
import { later, MINUTE } from '../../schema/calendar';
import { answersStillNeeded, stagesShortOfBook } from '../../schema/progress';
import { stageName } from '../../schema/stage-names';
import { ANSWERS_FOR_BOOK } from '../../schema/stages';
import { editions } from '../../schema/tables/book';
import { requireAbility } from '../accounts/authors';
import { progressOf, selectTallies } from '../answers/tallies';
import { hasModel } from '../platform/ai/model';
import type { EditionJob } from '../platform/bindings';
import { logFailure } from '../platform/log';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { bookOf } from './assemble';
import { type Edition, latestEdition, newEdition, noteProgress } from './editions';
import { fingerprintBook } from './fingerprints';
import { readManuscript } from './manuscript';
import { plainText } from './plain-text';
import { planChapters } from './plan';
import { readDraft } from './so-far';

const WAIT_MS = 4000;
const POLL_MS = 200;
/** Longer than a step goes without noting progress. Steps are safe to repeat, so a needless restart does no harm. */
const STALLED_AFTER_MS = { builtIn: 30_000, model: 10 * MINUTE };

/** Starts an edition, or joins the one being written, and waits a few seconds for it. The book `soFar` needs no number of answers. */
export async function generateBook(services: Services, author: Author, soFar: boolean): Promise<BookStatus> {
  requireAbility(author, 'book');
  if (!soFar) await requireEnoughAnswers(services, author);
  await startEdition(services, author);
  for (let waited = 0; ; waited += POLL_MS) {
    const status = await bookStatus(services, author);
    if (status.status !== 'writing' || waited >= WAIT_MS) return status;
    await scheduler.wait(POLL_MS);
  }
}

async function requireEnoughAnswers({ db }: Services, author: Author): Promise<void> {
  const short = stagesShortOfBook(progressOf(author, await selectTallies(db, author.id)));
  if (short.length === 0) return;
  const needs = short
    .map((stage) => m.book_stage_needs({ stage: stageName(stage.id), count: answersStillNeeded(stage) }))
    .join(', ');
  throw new Refusal('more_answers_needed', m.book_needs_answers({ count: ANSWERS_FOR_BOOK, needs }));
}

export async function startEdition(services: Services, author: Author): Promise<void> {
  const latest = await latestEdition(services, author.id);
  if (latest?.status === 'writing') return;
  const manuscript = await readManuscript(services, author);
  if (latest?.status === 'ready' && latest.fingerprint === (await fingerprintBook(manuscript))) return;

  const edition = { ...newEdition(services, author), chaptersTotal: planChapters(manuscript).length };
  // Only one edition of hers can be "writing", so of two requests at once the second joins the first.
  const [claimed] = await services.db
    .insert(editions)
    .values({ ...edition, status: 'writing' })
    .onConflictDoNothing()
    .returning({ number: editions.number });
  if (claimed) await startWorkflow(services, { authorId: author.id, edition: claimed.number });
}

async function startWorkflow(services: Services, job: EditionJob): Promise<void> {
  try {
    await services.bookWorkflow.create({ id: `${job.authorId}-${job.edition}-${newId()}`, params: job });
  } catch (error) {
    logFailure('book_not_started', error, { ...job });
    await noteProgress(services, job, { status: 'failed' });
  }
}

/** A Workflow that was cut off can go on reporting that it runs, so only its silence tells. */
export async function restartIfStalled(services: Services, edition: Edition): Promise<void> {
  const patience = STALLED_AFTER_MS[hasModel(services.config) ? 'model' : 'builtIn'];
  if (later(edition.updatedAt, patience) > services.now()) return;
  const job = { authorId: edition.authorId, edition: edition.number };
  const claimed = await noteProgress(services, job, {}, eq(editions.updatedAt, edition.updatedAt));
  if (claimed.meta.changes > 0) await startWorkflow(services, job);
}

export async function bookStatus(services: Services, author: Author): Promise<BookStatus> {
  const edition = await latestEdition(services, author.id);
  if (!edition) return { status: 'none' };
  if (edition.status === 'failed') return { status: 'failed' };
  if (edition.status === 'writing') {
    await restartIfStalled(services, edition);
    return { status: 'writing', chaptersDone: edition.chaptersDone, chaptersTotal: edition.chaptersTotal };
  }
  const draft = await readDraft(services, author);
  const book = bookOf(draft);
  const failed = draft.chapters.filter(({ stageId }) => edition.failure?.stageIds.includes(stageId));
  return {
    status: 'ready',
    autobiography: plainText(book),
    ...countChecks(book),
    unwritten: failed.map(({ title }) => title),
    edition: edition.number,
    // Read again, since reading a book from the first release renews its fingerprint.
    upToDate: (await latestEdition(services, author.id))?.fingerprint === (await fingerprintBook(draft.manuscript)),
  };
}
