import { createCipheriv, createDecipheriv, createHash } from 'node:crypto';
import { eq, lt } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import { m } from '#messages';
import { DAY, later, MINUTE } from '../../schema/calendar';
import { RETRY_HEADER } from '../../schema/retries';
import { SECRET_HEADER } from '../../schema/site';
import { receipts, throttles } from '../../schema/tables/platform';
import type { Statement } from './database';
import { Refusal } from './refusal';
import type { AppEnv, Services } from './services';

const POLL_MS = 250;
const POLLS = 40;
/** A write that has not ended by then was cut off, and may be made again. */
const UNDER_WAY_MS = 2 * MINUTE;

interface Reply {
  status: number;
  body: string;
}

/** Each key encrypts one reply, so the counter can start from zero. */
const START = Buffer.alloc(16);

function seal(reply: Reply, key: Buffer): string {
  return createCipheriv('aes-256-ctr', key, START)
    .update(Buffer.from(JSON.stringify(reply)))
    .toString('base64');
}

function unseal(sealed: string, key: Buffer): Reply {
  return JSON.parse(createDecipheriv('aes-256-ctr', key, START).update(sealed, 'base64').toString());
}

/** The stored reply, or null once this request has the right to make the write. */
async function claim({ db, now }: Services, id: string): Promise<string | null> {
  for (let poll = 0; poll < POLLS; poll++) {
    const set = { reply: null, expiresAt: later(now(), UNDER_WAY_MS) };
    const [[claimed], [standing]] = await db.batch([
      db
        .insert(receipts)
        .values({ id, ...set })
        .onConflictDoUpdate({ target: receipts.id, set, setWhere: lt(receipts.expiresAt, now()) })
        .returning(),
      db.select().from(receipts).where(eq(receipts.id, id)),
    ]);
    if (claimed || standing?.reply) return standing?.reply ?? null;
    await scheduler.wait(POLL_MS);
  }
  throw new Refusal('server_error', m.receipts_that_is_still());
}

/**
 * Answers a repeated write with the first one's reply. That may hold her words or a code, so it is stored under a key
 * that only its sender can make again.
 */
export const onlyOnce: MiddlewareHandler<AppEnv> = async (c, next) => {
  const given = c.req.header(RETRY_HEADER);
  if (!given || c.req.method === 'GET') return next();
  const { db, now } = c.var.services;
  const sender = [
    given,
    c.req.method,
    c.req.url,
    ...['cookie', 'authorization', SECRET_HEADER].map((name) => c.req.header(name)),
  ];
  const key = createHash('sha256').update(JSON.stringify(sender)).digest();
  const id = createHash('sha256').update(key).digest('hex');

  const sealed = await claim(c.var.services, id);
  if (sealed) {
    const { status, body } = unseal(sealed, key);
    return new Response(body, { status, headers: { 'content-type': 'application/json' } });
  }
  await next();
  const { ok, status, headers } = c.res;
  if (ok && headers.get('content-type')?.includes('json') && !headers.has('set-cookie')) {
    const reply = seal({ status, body: await c.res.clone().text() }, key);
    await db
      .update(receipts)
      .set({ reply, expiresAt: later(now(), DAY) })
      .where(eq(receipts.id, id));
  } else await db.delete(receipts).where(eq(receipts.id, id));
};

export function sweepReceiptsAndCounts({ db, now }: Services): Statement[] {
  return [receipts, throttles].map((table) => db.delete(table).where(lt(table.expiresAt, now())));
}
