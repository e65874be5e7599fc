import { eq } from 'drizzle-orm';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { calls } from '../../schema/tables/phone';
import { allow } from '../accounts/allow';
import { findAuthor } from '../accounts/authors';
import { sendsMail } from '../mail/outbox';
import { logFailure } from '../platform/log';
import { Refusal } from '../platform/refusal';
import { readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { type CallRow, changeCall, endCall, findCall } from './calls';
import { hear, type OnTheLine } from './conversation';
import { fileTurn } from './filing';
import { answerCaller, begin, greet, takePin } from './greeting';
import { isSigned } from './signature';
import { noteRecorded, turnOf } from './turns';
import { goodbye, speakingTo, twiml, type Verb } from './twiml';
import { requireExchange } from './which-exchange';

type Signed = AppEnv & { Variables: { form: URLSearchParams } };

const MAX_FORM_BYTES = 50_000;

const signed: MiddlewareHandler<Signed> = async (c, next) => {
  const { services } = c.var;
  const { token } = requireExchange(services);
  const form = new URLSearchParams(
    new TextDecoder().decode(await readBytes(c.req, MAX_FORM_BYTES, 'That is too much for a webhook.')),
  );
  const { pathname, search } = new URL(c.req.url);
  // Behind a proxy, the address that Twilio used is the site's and not the request's.
  const urls = [c.req.url, new URL(pathname + search, services.config.SITE_URL ?? c.req.url).href];
  if (!isSigned(token, urls, form, c.req.header('x-twilio-signature'))) {
    throw new Refusal('invalid_signature', 'The X-Twilio-Signature header is missing or does not match.');
  }
  c.set('form', form);
  await next();
};

const field = (c: Context<Signed>, name: string): string => c.var.form.get(name) ?? '';
const counted = (text: string | undefined): number => Number(text) || 0;

/** It becomes part of an address. */
const sidIn = (c: Context<Signed>, name: string): string | undefined => /^\w{1,64}$/.exec(field(c, name))?.[0];

/** By our own id if the address has one, since the reply that gave its sid may have been lost. */
async function callOf(c: Context<Signed>): Promise<CallRow | undefined> {
  const { db } = c.var.services;
  const [id, sid] = [c.req.query('call'), sidIn(c, 'CallSid')];
  if (!id) return sid ? db.select().from(calls).where(eq(calls.sid, sid)).get() : undefined;
  const call = await findCall(db, id);
  if (call && !call.sid && sid) await changeCall(db, id, { sid, failure: null });
  return call;
}

const onTheLine = (step: (on: OnTheLine, c: Context<Signed>) => Promise<Verb>) => async (c: Context<Signed>) => {
  const { services } = c.var;
  const call = await callOf(c);
  const author = call?.authorId && (await findAuthor(services, call.authorId));
  // A signature has no time in it, so a request could be played again long after its call.
  return twiml(
    call?.outcome === 'open' && author
      ? await speakingTo(author, () => step({ services, call, author }, c))
      : goodbye(),
  );
};

/** Wherever its sid is told, and whether or not the call is still open. */
async function noteRecording(c: Context<Signed>): Promise<{ callId: string; number: number } | undefined> {
  const { services } = c.var;
  const turn = await turnOf(services.db, c.req.query('call') ?? '', counted(c.req.query('turn')));
  const sid = sidIn(c, 'RecordingSid');
  if (!turn || !sid || ['absent', 'failed'].includes(field(c, 'RecordingStatus'))) return undefined;
  await noteRecorded(services, turn, sid);
  return turn;
}

const afterTurn = onTheLine(async (on, c) => {
  const turn = await turnOf(on.services.db, on.call.id, counted(c.req.query('turn')));
  const heard = {
    digits: field(c, 'Digits'),
    recorded: field(c, 'RecordingSid') !== '',
    seconds: counted(field(c, 'RecordingDuration')),
    quiet: counted(c.req.query('quiet')),
  };
  return turn ? hear(on, turn, heard) : goodbye();
});

const answerAny = async (c: Context<Signed>, digits?: string): Promise<Response> =>
  twiml(await answerCaller(c.var.services, sidIn(c, 'CallSid') ?? '', field(c, 'From'), digits));

export const twilioRoutes = new Hono<Signed>()
  .basePath('/phone/twilio')
  .post('/incoming', allow('anyone'), signed, (c) => answerAny(c))
  .post('/caller', allow('anyone'), signed, (c) => answerAny(c, field(c, 'Digits')))
  .post('/answered', allow('anyone'), signed, onTheLine(greet))
  .post(
    '/begin',
    allow('anyone'),
    signed,
    onTheLine((on, c) => begin(on, field(c, 'Digits'), counted(c.req.query('tries')), field(c, 'To'))),
  )
  .post(
    '/pin',
    allow('anyone'),
    signed,
    onTheLine((on, c) => takePin(on, field(c, 'Digits'))),
  )
  .post('/heard', allow('anyone'), signed, async (c) => {
    // Before anything else, so that whatever follows, a hang-up too, it is kept.
    await noteRecording(c);
    return afterTurn(c);
  })
  .post('/recording', allow('anyone'), signed, async (c) => {
    const turn = await noteRecording(c);
    // Twilio waits only 15 seconds. The cron finishes whatever this does not.
    if (turn)
      c.executionCtx.waitUntil(
        fileTurn(c.var.services, turn).catch((error: unknown) => logFailure('call_not_filed', error)),
      );
    return twiml([]);
  })
  .post('/status', allow('anyone'), signed, sendsMail, async (c) => {
    const call = await callOf(c);
    const state = { status: field(c, 'CallStatus'), seconds: counted(field(c, 'CallDuration')), price: null };
    if (call) await endCall(c.var.services, call, state);
    return twiml([]);
  });
