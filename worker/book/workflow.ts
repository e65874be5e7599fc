import { WorkflowEntrypoint, type WorkflowEvent, type WorkflowStep } from 'cloudflare:workers';
import type { Author } from '../../schema/accounts';
import type { ChapterId } from '../../schema/book';
import { isStageId } from '../../schema/stages';
import type { WritingFailure } from '../../schema/tables/book';
import { findAuthor } from '../accounts/authors';
import { ModelFailure, reasonOf } from '../platform/ai/model-failure';
import type { Bindings, BookJob } from '../platform/bindings';
import { logFailure } from '../platform/log';
import { openServices } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { pack } from '../writer/portions';
import { bindEdition, noteProgress } from './editions';
import { storedFile } from './files';
import { readManuscript } from './manuscript';
import { titleChapter, writePart } from './parts';
import { planChapters } from './plan';
import { bookSoFar } from './so-far';

const RETRIES = { retries: { limit: 4, delay: '2 seconds', backoff: 'exponential' }, timeout: '30 minutes' } as const;
const PARTS_AT_ONCE = 3;
/** D1 allows an invocation 1,000 queries, and a part takes up to 15 a try. A longer book goes on in a new instance. */
const PARTS_PER_INSTANCE = 24;
const LONGEST_WAIT_MS = 60_000;
/** After this many failures in a row the model is taken to be down, and she is not kept waiting for the rest. */
const FAILURES_TO_GIVE_UP = 3;

/** Writes an edition or, when the job names a stage, only that stage's chapter. */
export class BookWorkflow extends WorkflowEntrypoint<Bindings, BookJob> {
  override async run({ payload, instanceId }: WorkflowEvent<BookJob>, step: WorkflowStep): Promise<void> {
    const { handover, ...job } = payload;
    const services = openServices(this.env);
    const progress = async (change: Parameters<typeof noteProgress>[2] = {}): Promise<unknown> =>
      'edition' in job && noteProgress(services, job, change);

    /** Runs a step for the author, unless she has been erased. If it fails for good, it gives the reason. */
    const attempt = (name: string, work: (author: Author) => Promise<unknown>): Promise<string | null> => {
      const failed = (error: unknown): string => {
        logFailure('book_step_failed', error, { ...job, step: name });
        return reasonOf(error);
      };
      const run = async (): Promise<string | null> => {
        const author = await findAuthor(services, job.authorId);
        try {
          await progress();
          if (author) await work(author);
          return null;
        } catch (error) {
          if (!(error instanceof ModelFailure)) throw error;
          if (!error.passing) return failed(error);
          await scheduler.wait(Math.min(error.retryAfterMs, LONGEST_WAIT_MS));
          throw error;
        }
      };
      return step.do(name, RETRIES, run).catch(failed);
    };

    /** Its id comes from this one's, so a step that is run twice starts it once. */
    const handOn = async (rest: BookJob['handover']): Promise<void> => {
      const next = { id: hashToken(instanceId), params: { ...job, handover: rest } };
      await step.do('hand on', RETRIES, async () => void (await services.bookWorkflow.createBatch([next])));
    };

    const chapters = await step.do('plan', RETRIES, async () => {
      const author = await findAuthor(services, job.authorId);
      const plans = author ? planChapters(await readManuscript(services, author)) : [];
      return plans.filter(({ stageId }) => 'edition' in job || stageId === job.stageId);
    });

    // A part that cannot be written is no reason to stop: binding puts her own words in its place.
    let failures = 0;
    let room = PARTS_PER_INSTANCE;
    const failure: WritingFailure = structuredClone(handover?.failure ?? { stageIds: [], reason: '' });
    const passedOver = [...(handover?.passedOver ?? [])];
    const fallShort = (stageId: ChapterId): void => {
      if (!failure.stageIds.includes(stageId)) failure.stageIds.push(stageId);
    };
    for (const [done, { stageId, parts: all, needsTitle }] of chapters.entries()) {
      const parts = all.filter(([first = '']) => !handover?.passedOver.includes(first));
      for (const wave of pack([...parts.entries()], () => 1, PARTS_AT_ONCE)) {
        if (failures >= FAILURES_TO_GIVE_UP) {
          fallShort(stageId);
          break;
        }
        if (room <= 0) return handOn({ passedOver, failure });
        room -= wave.length;
        const outcomes = await Promise.all(
          wave.map(([index, ids]) =>
            attempt(`write ${stageId} ${index + 1}`, (author) => writePart(services, author, ids, progress)),
          ),
        );
        const reasons = outcomes.filter((outcome) => typeof outcome === 'string');
        failures = reasons.length < wave.length ? 0 : failures + wave.length;
        failure.reason = reasons[0] ?? failure.reason;
        if (reasons.length > 0) fallShort(stageId);
        passedOver.push(...wave.flatMap(([, ids]) => ids.slice(0, 1)));
      }
      if (needsTitle && isStageId(stageId) && parts.length > 0 && failures === 0)
        await attempt(`title ${stageId}`, (author) => titleChapter(services, author, stageId));
      if (parts.length > 0) await attempt(`finish ${stageId}`, () => progress({ chaptersDone: done + 1 }));
    }
    if (!('edition' in job)) return;

    const bind = (author: Author): Promise<void> => bindEdition(services, author, job, failure.reason ? failure : null);
    if (typeof (await attempt('bind', bind)) === 'string') {
      await attempt('give up', () => progress({ status: 'failed' }));
      return;
    }
    await attempt('typeset', async (author) => {
      const file = await storedFile(services, author.id, await bookSoFar(services, author), 'pdf');
      if (file instanceof ReadableStream) await file.cancel();
    });
  }
}
