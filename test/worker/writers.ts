import { env } from 'cloudflare:workers';
import { BookWorkflow } from '../../worker/book/workflow';
import { completion } from '../stand-ins/openai-api';
import { faithfulWriter } from '../stand-ins/writer';

/**
 * Bindings for a visitor whose Generate runs the Workflow's own code within the request. A real instance would take its
 * settings from the worker, and so could not be given a writer. It stores no PDF.
 */
function writingAtOnce(settings) {
  const step = { do: async (name, _rules, work) => (name === 'typeset' ? null : work()) };
  const create = ({ id = '', params }) =>
    BookWorkflow.prototype.run.call({ env: bindings }, { instanceId: id, payload: params }, step);
  const bindings = {
    ...env,
    ...settings,
    WRITE_LIMIT: { limit: () => ({ success: true }) },
    BOOK_WORKFLOW: { create, createBatch: (jobs) => Promise.all(jobs.map(create)) },
  };
  return bindings;
}

export const withBuiltIn = writingAtOnce({});

/** With Workers AI standing in as `write`. */
export function withModel(write = faithfulWriter) {
  const run = async (_model, { messages }) =>
    completion(JSON.stringify(write({ data: JSON.parse(messages[1].content) })));
  return writingAtOnce({ LOCAL: '', AI_PROVIDER: 'workers-ai', AI: { run } });
}
