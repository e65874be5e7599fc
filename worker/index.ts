import { app } from './app';
import type { Bindings } from './platform/bindings';

export { BookWorkflow } from './book/workflow';

export default { fetch: app.fetch } satisfies ExportedHandler<Bindings>;
