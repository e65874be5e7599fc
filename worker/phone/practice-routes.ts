// What the practice telephone asks of its exchange. Whatever Twilio would tell us goes, signed, to the real webhooks.
import { type Context, Hono } from 'hono';
import { z } from 'zod';
import { LONGEST_CALL_MINUTES } from '../../schema/phone';
import {
  type CallUnderWay,
  type Instructions,
  type KeptRecording,
  PRACTICE_ENDINGS,
} from '../../schema/practice-phone';
import { allow } from '../accounts/allow';
import { notFound, Refusal } from '../platform/refusal';
import { jsonBody, readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { readWav } from '../recordings/wav';
import { requireNumber } from './lines';
import {
  findPracticeCall,
  isUnderWay,
  keepCall,
  keepRecording,
  PRACTICE_NUMBER,
  type PracticeCall,
  startCall,
  unendedCalls,
} from './practice-exchange';
import { signatureOf } from './signature';
import { hookUrl } from './twiml';
import { twilioRoutes } from './webhooks';
import { isPracticePhone, requireExchange } from './which-exchange';

/** The longest turn, at 8 kHz, with room to spare. */
const MAX_RECORDING_BYTES = 10_000_000;

/** Nothing leaves the worker, whatever the address. */
async function tell(c: Context, call: PracticeCall, url: string, fields: object = {}): Promise<Instructions> {
  const { services } = c.var;
  const { sid: CallSid, from: From, to: To, status: CallStatus } = call;
  const body = new URLSearchParams({ ...fields, CallSid, From, To, CallStatus });
  const headers = { 'x-twilio-signature': signatureOf(requireExchange(services).token, url, body) };
  const reply = await new Hono<AppEnv>()
    .use((inner, next) => {
      inner.set('services', services);
      return next();
    })
    .route('/api', twilioRoutes)
    .notFound(() => {
      throw notFound('Webhook');
    })
    .onError((error) => {
      throw error;
    })
    .request(url, { method: 'POST', headers, body }, c.env, c.executionCtx);
  return { twiml: await reply.text() };
}

async function end(c: Context, call: PracticeCall): Promise<void> {
  await tell(c, await keepCall(c.var.services, call), call.statusUrl, { CallDuration: String(call.seconds) });
}

async function requireCall(c: Context, status?: string): Promise<PracticeCall> {
  const call = await findPracticeCall(c.var.services, c.req.param('sid')?.slice(0, 64) ?? '');
  if (!call) throw notFound('Call');
  if (status && call.status !== status) throw new Refusal('already_done', `That call is not ${status} now.`);
  return call;
}

export function practicePhoneRoutes(): Hono<AppEnv> {
  const caller = z.object({ from: z.string().max(50) });
  const callback = z.object({ url: z.url({ protocol: /^https?$/ }), fields: z.record(z.string(), z.string()) });
  const ending = z.object({ status: z.enum(PRACTICE_ENDINGS) });

  return new Hono<AppEnv>()
    .use('/phone/*', (c, next) => {
      if (!isPracticePhone(c.var.services)) throw notFound('Route');
      return next();
    })
    .get('/phone/calls', allow('anyone'), async (c) => {
      const calls = await unendedCalls(c.var.services);
      // This exchange has no clock of its own to say that one has rung out.
      for (const call of calls.filter((one) => !isUnderWay(one))) await end(c, call);
      return c.json<CallUnderWay[]>(calls.filter(isUnderWay).map(({ sid, to, status }) => ({ sid, to, status })));
    })
    .post('/phone/calls', allow('anyone'), jsonBody(caller), async (c) => {
      const { services } = c.var;
      const { sid, to, status } = await startCall(services, {
        from: await requireNumber(services, c.req.valid('json').from),
        to: PRACTICE_NUMBER,
        url: hookUrl(services, 'incoming'),
        statusUrl: hookUrl(services, 'status'),
        seconds: 60 * LONGEST_CALL_MINUTES,
      });
      return c.json<CallUnderWay>({ sid, to, status });
    })
    .post('/phone/calls/:sid/answer', allow('anyone'), async (c) => {
      const { services } = c.var;
      const call = { ...(await requireCall(c, 'ringing')), status: 'in-progress', since: Number(services.now()) };
      return c.json(await tell(c, await keepCall(services, call), call.url));
    })
    .post('/phone/calls/:sid/callbacks', allow('anyone'), jsonBody(callback), async (c) => {
      const { url, fields } = c.req.valid('json');
      return c.json(await tell(c, await requireCall(c), url, fields));
    })
    .post('/phone/calls/:sid/recordings', allow('anyone'), async (c) => {
      const { sid } = await requireCall(c);
      const wav = await readBytes(c.req, MAX_RECORDING_BYTES);
      const pcm = readWav(wav);
      if (pcm?.sampleRate !== 8000) throw new Refusal('invalid_input', 'Send a 16-bit mono WAV at 8 kHz.');
      return c.json<KeptRecording>({
        RecordingSid: await keepRecording(c.var.services, sid, wav),
        RecordingDuration: String(Math.round(pcm.data.length / 2 / pcm.sampleRate)),
      });
    })
    .post('/phone/calls/:sid/end', allow('anyone'), jsonBody(ending), async (c) => {
      const call = await requireCall(c);
      const { status } = c.req.valid('json');
      const seconds = status === 'completed' ? Math.ceil((Number(c.var.services.now()) - call.since) / 1000) : 0;
      await end(c, isUnderWay(call) ? { ...call, status, seconds } : call);
      return c.json({ ended: true });
    });
}
