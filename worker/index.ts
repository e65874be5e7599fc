import { app } from './app';
import { runCron } from './flows/cron';
import type { Bindings } from './platform/bindings';
import { openServices } from './platform/services';

export { BookWorkflow } from './book/workflow';
export { EraseWorkflow } from './flows/erase-workflow';

export default {
  fetch: app.fetch,
  scheduled: (_controller, env) => runCron(openServices(env)),
} satisfies ExportedHandler<Bindings>;
