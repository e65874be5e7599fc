import { WorkflowEntrypoint, type WorkflowEvent, type WorkflowStep } from 'cloudflare:workers';
import type { Author } from '../../schema/accounts';
import { findAuthor } from '../accounts/authors';
import type { Bindings, BookJob } from '../platform/bindings';
import { logFailure } from '../platform/log';
import { openServices } from '../platform/services';
import { bindEdition, noteProgress } from './editions';
import { storedFile } from './files';
import { bookSoFar, readManuscript } from './manuscript';
import { planChapters, writePart } from './parts';

const RETRIES = { retries: { limit: 3, delay: '1 second', backoff: 'exponential' } } as const;

export class BookWorkflow extends WorkflowEntrypoint<Bindings, BookJob> {
  override async run({ payload: job }: WorkflowEvent<BookJob>, step: WorkflowStep): Promise<void> {
    const services = openServices(this.env);

    /** Runs a step for the author, unless she has been erased. A step that keeps failing is logged and passed by. */
    const attempt = async (name: string, work: (author: Author) => Promise<unknown>): Promise<boolean> => {
      try {
        await step.do(name, RETRIES, async () => {
          const author = await findAuthor(services, job.authorId);
          if (author) await work(author);
        });
        return true;
      } catch (error) {
        logFailure('book_step_failed', error, { ...job, step: name });
        return false;
      }
    };

    const chapters = await step.do('plan', RETRIES, async () => {
      const author = await findAuthor(services, job.authorId);
      return author ? planChapters(await readManuscript(services, author)) : [];
    });

    for (const [done, { stageId, parts }] of chapters.entries()) {
      for (const [index, answerIds] of parts.entries()) {
        // A part that cannot be written is no reason to stop: binding puts her own words in its place.
        await attempt(`write ${stageId} ${index + 1}`, async (author) => {
          await writePart(services, author, answerIds);
          await noteProgress(services, job, { chaptersDone: index === parts.length - 1 ? done + 1 : done });
        });
      }
    }

    if (!(await attempt('bind', (author) => bindEdition(services, author, job)))) {
      await attempt('give up', () => noteProgress(services, job, { status: 'failed' }));
      return;
    }
    await attempt('typeset', async (author) => {
      const file = await storedFile(services, author.id, await bookSoFar(services, author), 'pdf');
      if (file instanceof ReadableStream) await file.cancel();
    });
  }
}
