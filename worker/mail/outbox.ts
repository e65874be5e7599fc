import { and, asc, eq, inArray, isNotNull, lt, lte, type SQL, sql } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import { getLocale, type Locale } from '#messages/runtime';
import { DAY, HOUR, later, MINUTE } from '../../schema/calendar';
import type { Letter } from '../../schema/letter';
import { outbox } from '../../schema/tables/mail';
import type { Database, Statement } from '../platform/database';
import { inLocale } from '../platform/locale';
import { log, logFailure } from '../platform/log';
import type { AppEnv, Services } from '../platform/services';
import { newId } from '../platform/tokens';
import { renderLetter } from './letter';
import { keepForMailbox } from './mailbox';

export interface Mail extends Letter {
  to: string;
  kind: string;
  personId?: string | null;
  /** Give one made from the cause, and queuing the same mail twice breaks a constraint. */
  id?: string;
}

type Queued = typeof outbox.$inferSelect;

/** About two days of trying, which outlasts a daily sending quota. */
const RETRY_AFTER = [MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, 24 * HOUR];
/** Not a suppressed recipient, whose mailbox may only be full for a day. */
const HOPELESS = ['E_SENDER_NOT_VERIFIED', 'E_VALIDATION_ERROR'];
/** How long a letter is left to the run that took it. */
const LEASE = 5 * MINUTE;

/**
 * Goes in the batch that causes the mail, so that neither happens without the other. The letter is taken to be in the
 * language that messages are being made in.
 */
export function queueMail({ db, now }: Services, { id = newId(), to, kind, personId, ...letter }: Mail): Statement {
  return db.insert(outbox).values({
    id,
    personId,
    recipient: to,
    kind,
    letter: { ...letter, locale: getLocale() },
    status: 'waiting',
    attempts: 0,
    dueAt: now(),
    createdAt: now(),
  });
}

/** Writes a letter in its reader's language, which need not be the request's, and queues it. */
export function queueMailIn(services: Services, locale: Locale, write: () => Mail): Statement {
  return inLocale(locale, () => queueMail(services, write()));
}

/** For a route that queues mail: sends it at once, without keeping the reply waiting. */
export const sendsMail: MiddlewareHandler<AppEnv> = async (c, next) => {
  await next();
  if (c.error) return;
  c.executionCtx.waitUntil(deliverMail(c.var.services).catch((error: unknown) => logFailure('outbox_failed', error)));
};

/** Sends what is due, and says how much that was. One statement takes the letters, so two runs never share one. */
export async function deliverMail(services: Services, most = 10): Promise<number> {
  const { db, now } = services;
  const due = db
    .select({ id: outbox.id })
    .from(outbox)
    .where(and(eq(outbox.status, 'waiting'), lte(outbox.dueAt, now())))
    .orderBy(asc(outbox.dueAt))
    .limit(most);
  const taken = await db
    .update(outbox)
    .set({ dueAt: later(now(), LEASE), attempts: sql`${outbox.attempts} + 1` })
    .where(inArray(outbox.id, due))
    .returning();
  await Promise.all(
    taken.map(async (mail) =>
      db
        .update(outbox)
        .set(await attempt(services, mail))
        .where(eq(outbox.id, mail.id)),
    ),
  );
  return taken.length;
}

async function attempt(services: Services, mail: Queued): Promise<Partial<Queued>> {
  const { now } = services;
  const lastError = await send(services, mail);
  if (!lastError) return { status: 'sent', letter: null, lastError: null, dueAt: now() };
  log('mail_not_sent', { mail: mail.id, kind: mail.kind, reason: lastError });
  const wait = HOPELESS.includes(lastError) ? undefined : RETRY_AFTER[mail.attempts - 1];
  return wait ? { lastError, dueAt: later(now(), wait) } : { status: 'failed', lastError, dueAt: now() };
}

/** Null if it went. Otherwise the provider's code, and never its message, which may quote the letter. */
async function send({ config, email }: Services, { recipient: to, letter }: Queued): Promise<string | null> {
  if (!config.MAIL_FROM || !config.SITE_URL) return 'MAIL_FROM and SITE_URL must be set';
  if (!letter) return 'E_VALIDATION_ERROR';
  const message = await renderLetter(letter, config.SITE_URL);
  try {
    const from = { name: 'Reminis', email: config.MAIL_FROM };
    const sending = email.send({ to, from, replyTo: letter.replyTo ?? config.SUPPORT_EMAIL, ...message });
    await (LOCAL_BUILD && config.LOCAL ? keepForMailbox({ to, ...message }, sending) : sending);
    return null;
  } catch (error) {
    return error instanceof Error && 'code' in error ? String(error.code) : 'E_UNKNOWN';
  }
}

export function dropMail(db: Database, which: SQL | undefined): Statement {
  return db.delete(outbox).where(which);
}

export function sweepMail({ db, now }: Services): Statement {
  return dropMail(db, and(eq(outbox.status, 'sent'), lt(outbox.dueAt, later(now(), -30 * DAY))));
}

export const isUndelivered: SQL | undefined = and(
  inArray(outbox.status, ['waiting', 'failed']),
  isNotNull(outbox.lastError),
);

/** With its error cleared, a second press finds nothing to retry, and cannot send it twice. */
export function queueAgain({ db, now }: Services, id: string): Promise<Queued | undefined> {
  const afresh = { status: 'waiting', attempts: 0, lastError: null, dueAt: now() } as const;
  return db
    .update(outbox)
    .set(afresh)
    .where(and(eq(outbox.id, id), isUndelivered))
    .returning()
    .get();
}
