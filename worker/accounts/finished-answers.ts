import { and, eq, inArray, type SQL } from 'drizzle-orm';
import type { Context, MiddlewareHandler } from 'hono';
import { HonoRequest } from 'hono/request';
import { z } from 'zod';
import { type Answer, collapseWhitespace } from '../../schema/answers';
import { sessionAnswers } from '../../schema/tables/accounts';
import { answers } from '../../schema/tables/answers';
import { photos } from '../../schema/tables/photos';
import { takes } from '../../schema/tables/recordings';
import type { Recording } from '../../schema/voice';
import { readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { linkLimited, requireAccount, sessionToken } from './signed-in';

/** Keeps a reminder's session, on a route that it may use, away from what she has finished. */
export type Guard = MiddlewareHandler<AppEnv>;

const text = z
  .string()
  .overwrite((sent) => sent.toWellFormed())
  .optional()
  .catch(undefined);
const sentFields = z.object({ questionId: text, originalTranscript: text, responseText: text });
type Sent = z.output<typeof sentFields>;

/** Reads a copy of the body. If it is not JSON, the route will say so. */
async function peek(c: Context): Promise<Sent> {
  const copy = new HonoRequest(c.req.raw.clone() as Request);
  const body = new TextDecoder().decode(await readBytes(copy));
  try {
    return sentFields.parse(JSON.parse(body));
  } catch {
    return {};
  }
}

function thisSession(c: Context): string {
  return hashToken(sessionToken(c) ?? '');
}

async function herId(c: Context): Promise<string> {
  return (await requireAccount(c)).person.id;
}

/** The answer, if it is finished. `here` says that it was finished in this session. */
async function findFinished(
  c: Context,
  authorId: string,
  which: SQL,
): Promise<{ text: string; here: boolean } | undefined> {
  const ofSession = and(
    eq(sessionAnswers.tokenHash, thisSession(c)),
    eq(sessionAnswers.questionId, answers.questionId),
  );
  const [found] = await c.var.services.db
    .select({ text: answers.text, session: sessionAnswers.tokenHash })
    .from(answers)
    .leftJoin(sessionAnswers, ofSession)
    .where(and(eq(answers.authorId, authorId), eq(answers.status, 'complete'), which));
  return found && { text: found.text, here: found.session !== null };
}

/** A finished answer takes only a repeat of the save that finished it here, whose reply may have been lost. */
export const guardWords: Guard = async (c, next) => {
  const authorId = await herId(c);
  const sent = await peek(c);
  const said = collapseWhitespace(sent.responseText ?? sent.originalTranscript ?? '');
  const id = c.req.param('id');
  const finished = await findFinished(
    c,
    authorId,
    id ? eq(answers.id, id) : eq(answers.questionId, sent.questionId ?? ''),
  );
  // Were both fields sent, the route might save the one that was not compared.
  const ambiguous = sent.responseText !== undefined && sent.originalTranscript !== undefined;
  if (finished && (!finished.here || finished.text !== said || ambiguous)) throw linkLimited();

  await next();

  // She may have finished it on another device since the check above.
  const reply = await c.res.clone().json<Partial<Answer> & { current?: Answer }>();
  const answer = reply.current ?? reply;
  if (answer.status !== 'complete' || !answer.questionId) return;
  if (answer.originalTranscript !== said) throw linkLimited();
  await c.var.services.db
    .insert(sessionAnswers)
    .values({ tokenHash: thisSession(c), questionId: answer.questionId })
    .onConflictDoNothing();
};

function ofTake(c: Context, authorId: string): SQL {
  const take = and(eq(takes.authorId, authorId), eq(takes.id, c.req.param('id') ?? ''));
  return inArray(answers.id, c.var.services.db.select({ id: takes.answerId }).from(takes).where(take));
}

/** On a slow line the sound arrives after she has pressed Done, so an answer finished here still takes it. */
export const guardNewTake: Guard = async (c, next) => {
  const authorId = await herId(c);
  const finished = await findFinished(c, authorId, eq(answers.questionId, (await peek(c)).questionId ?? ''));
  if (finished && !finished.here) throw linkLimited();
  await next();
};

export const guardTake: Guard = async (c, next) => {
  const authorId = await herId(c);
  const finished = await findFinished(c, authorId, ofTake(c, authorId));
  if (finished && (!finished.here || c.req.method === 'DELETE')) throw linkLimited();
  await next();
};

/** She must be offered the sound of a draft that she comes back to. */
export const guardRecording: Guard = async (c, next) => {
  if (await findFinished(c, await herId(c), eq(answers.id, c.req.param('id') ?? ''))) throw linkLimited();
  await next();
};

export const guardRecordingList: Guard = async (c, next) => {
  await next();
  if (c.res.ok) c.res = Response.json((await c.res.json<Recording[]>()).filter(({ status }) => status === 'recording'));
};

async function photosOfDrafts(c: Context): Promise<Set<string>> {
  const rows = await c.var.services.db
    .select({ id: photos.id })
    .from(photos)
    .innerJoin(answers, eq(answers.id, photos.answerId))
    .where(and(eq(photos.authorId, await herId(c)), eq(answers.status, 'recording')));
  return new Set(rows.map(({ id }) => id));
}

/** A relative's question may be about a photo, which waits on its draft. */
export const guardPhoto: Guard = async (c, next) => {
  if (!(await photosOfDrafts(c)).has(c.req.param('id') ?? '')) throw linkLimited();
  await next();
};

export const guardPhotoList: Guard = async (c, next) => {
  const shown = await photosOfDrafts(c);
  await next();
  if (c.res.ok) c.res = Response.json((await c.res.json<{ id: string }[]>()).filter(({ id }) => shown.has(id)));
};
