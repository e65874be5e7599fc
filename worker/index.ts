import { app } from './app';
import { runCron } from './flows/cron';
import type { Bindings } from './platform/bindings';
import { pages } from './platform/pages';
import { openServices } from './platform/services';

export { BookWorkflow } from './book/workflow';
export { EraseWorkflow } from './flows/erase-workflow';

export default {
  fetch: (request, env, context) =>
    (new URL(request.url).pathname.startsWith('/api/') ? app : pages).fetch(request, env, context),
  scheduled({ scheduledTime }, env) {
    // A local run can fire the cron for a later time, to see what that day brings.
    const ahead = Math.max(0, scheduledTime - Date.now());
    return runCron({ ...openServices(env), now: () => new Date(Date.now() + ahead) });
  },
} satisfies ExportedHandler<Bindings>;
