import type { Context, HonoRequest, MiddlewareHandler } from 'hono';
import type { z } from 'zod';
import { m } from '#messages';
import { SECRET_HEADER } from '../../schema/site';
import { Refusal } from './refusal';
import type { AppEnv } from './services';

/** Room for the longest answer even if every character arrives as a JSON escape. */
const DEFAULT_MAX_BYTES = 1_000_000;

/** Reads a body, and stops as soon as it is too long, whatever Content-Length claimed. */
export async function readBytes(
  request: HonoRequest,
  maxBytes = DEFAULT_MAX_BYTES,
  tooLarge: string = m.request_too_large({ megabytes: maxBytes / 1_000_000 }),
): Promise<Uint8Array> {
  const refusal = (): Refusal => new Refusal('too_large', tooLarge);
  if (Number(request.header('content-length')) > maxBytes) throw refusal();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of request.raw.body ?? []) {
    length += chunk.length;
    if (length > maxBytes) throw refusal();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** A form's fields, or null if the body is not a form. */
export async function readForm(
  request: HonoRequest,
  maxBytes: number,
  tooLarge: string,
): Promise<Record<string, string | File> | null> {
  const body = await readBytes(request, maxBytes, tooLarge);
  const headers = { 'content-type': request.header('content-type') ?? '' };
  return new Response(body, { headers }).formData().then(Object.fromEntries, () => null);
}

function parseJson(bytes: Uint8Array): unknown {
  if (bytes.length === 0) return {};
  try {
    // Half a surrogate pair cannot be stored as UTF-8, so it is marked here, once, for every field.
    return JSON.parse(new TextDecoder().decode(bytes), (_key, value: unknown) =>
      typeof value === 'string' ? value.toWellFormed() : value,
    );
  } catch {
    throw new Refusal('invalid_input', m.request_not_json());
  }
}

/** Words for the faults that a contract has no message of its own for. */
const describeFault: z.core.$ZodErrorMap = (issue) => {
  const field = issue.path?.join('.') || m.request_body();
  if (issue.input === undefined) return m.request_required({ field });
  if (issue.code === 'too_big') return m.request_at_most({ field, most: issue.maximum, of: issue.origin });
  if (issue.code === 'too_small') return m.request_at_least({ field, least: issue.minimum, of: issue.origin });
  if (issue.code === 'invalid_value') return m.request_one_of({ field, values: issue.values.join(', ') });
  return m.request_must_be({ field, kind: issue.code === 'invalid_type' ? issue.expected : 'other' });
};

export function secretIn(c: Context, name = 'token'): string {
  const inPath = c.req.param(name) ?? '';
  return inPath === '-' ? (c.req.header(SECRET_HEADER) ?? '') : inPath;
}

export function parseInput<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { error: describeFault });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal('invalid_input', issue?.message ?? m.request_invalid(), {
    field: issue?.path.join('.') || undefined,
  });
}

type Json<Schema extends z.ZodType> = { in: { json: z.input<Schema> }; out: { json: z.output<Schema> } };

/** Parses the body against a contract, for `c.req.valid('json')`. A missing body counts as `{}`. */
export function jsonBody<Schema extends z.ZodType<object>>(
  schema: Schema,
  maxBytes?: number,
  tooLarge?: () => string,
): MiddlewareHandler<AppEnv, string, Json<Schema>> {
  return async (c, next) => {
    c.req.addValidatedData('json', parseInput(schema, parseJson(await readBytes(c.req, maxBytes, tooLarge?.()))));
    await next();
  };
}
