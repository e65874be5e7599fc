import { AsyncLocalStorage } from 'node:async_hooks';

type Fields = Record<string, string | number | boolean | undefined>;

const requestId = new AsyncLocalStorage<string>();

export function withRequestId<Result>(id: string, work: () => Result): Result {
  return requestId.run(id, work);
}

/** One line of JSON. Fields are ids and numbers: never story text, tokens, codes or addresses. */
export function log(event: string, fields: Fields = {}): void {
  console.log(JSON.stringify({ event, request: requestId.getStore(), ...fields }));
}

export function logFailure(event: string, error: unknown, fields: Fields = {}): void {
  console.error(JSON.stringify({ event, request: requestId.getStore(), ...fields, ...describe(error) }));
}

function describe(error: unknown): Fields {
  if (!(error instanceof Error)) return { error: typeof error };
  // Drizzle's wrapper quotes the query's parameters. Its cause says what went wrong without them.
  if (error.cause instanceof Error) return describe(error.cause);
  const frames = error.stack?.split('\n').filter((line) => /^\s+at /.test(line));
  // A parser's message quotes the text it was reading.
  const message = error instanceof SyntaxError ? undefined : error.message.slice(0, 300);
  return { error: error.name, message, at: frames?.slice(0, 4).join('').trim() };
}
