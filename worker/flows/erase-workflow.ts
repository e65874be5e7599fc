import { WorkflowEntrypoint, type WorkflowEvent, type WorkflowStep } from 'cloudflare:workers';
import type { Bindings, EraseJob } from '../platform/bindings';
import { openServices } from '../platform/services';
import { eraseRows, eraseStores } from './erase';

/** Keeps trying for over a day. */
const RETRIES = { retries: { limit: 14, delay: '10 seconds', backoff: 'exponential' } } as const;

export class EraseWorkflow extends WorkflowEntrypoint<Bindings, EraseJob> {
  override async run({ payload: job }: WorkflowEvent<EraseJob>, step: WorkflowStep): Promise<void> {
    const services = openServices(this.env);
    await step.do('rows', RETRIES, () => eraseRows(services, job.personId));
    await step.do('sessions and files', RETRIES, () => eraseStores(services, job));
    // A book being typeset, or an upload under way, may yet land in her folder.
    await step.sleep('wait for work under way', '15 minutes');
    await step.do('late files', RETRIES, () => eraseStores(services, job));
  }
}
