import { WorkflowEntrypoint } from 'cloudflare:workers';
export class BookWorkflow extends WorkflowEntrypoint {
  override async run(): Promise<void> {}
}
export default { fetch: () => new Response('hi') };
