// Stands in for Twilio in a local run. Its calls are in KV and its recordings in R2; the practice telephone moves them on.
import { DAY, MINUTE } from '../../schema/calendar';
import type { Services } from '../platform/services';
import { type Exchange, ExchangeRefusal } from './exchange';

/** 555-0100 to 555-0199 are kept for fiction. */
export const PRACTICE_NUMBER = '+12025550100';
const CALLS = 'practice-call:';
const SOUND = 'practice-phone/';
const RINGS_FOR = MINUTE;
/** Longer than the cron goes on asking about a call. */
const KEPT_SECONDS = (7 * DAY) / 1000;

export interface PracticeCall {
  sid: string;
  from: string;
  to: string;
  url: string;
  statusUrl: string;
  /** Twilio's name for it. */
  status: string;
  /** When it began to ring, and then when it was answered. */
  since: number;
  /** How long it may last, and once it is over, how long it did. */
  seconds: number;
}

export const isUnderWay = ({ status }: PracticeCall): boolean => status === 'ringing' || status === 'in-progress';

export async function keepCall({ sessions }: Services, call: PracticeCall): Promise<PracticeCall> {
  await sessions.put(CALLS + call.sid, JSON.stringify(call), { expirationTtl: KEPT_SECONDS, metadata: call });
  return call;
}

export function startCall(services: Services, call: Omit<PracticeCall, 'sid' | 'status' | 'since'>) {
  const sid = `CA${crypto.randomUUID().replaceAll('-', '')}`;
  return keepCall(services, { ...call, sid, status: 'ringing', since: Number(services.now()) });
}

/** With no page open, a call still rings out, or reaches its limit. */
function byNow({ now }: Services, call: PracticeCall): PracticeCall {
  const age = Number(now()) - call.since;
  if (call.status === 'ringing' && age > RINGS_FOR) return { ...call, status: 'no-answer', seconds: 0 };
  if (call.status === 'in-progress' && age > 1000 * call.seconds) return { ...call, status: 'completed' };
  return call;
}

export async function findPracticeCall(services: Services, sid: string): Promise<PracticeCall | null> {
  const call = await services.sessions.get<PracticeCall>(CALLS + sid, 'json');
  return call && byNow(services, call);
}

/** Those last known to be under way, as they stand now. Oldest first. */
export async function unendedCalls(services: Services): Promise<PracticeCall[]> {
  const { keys } = await services.sessions.list<PracticeCall>({ prefix: CALLS });
  return keys
    .flatMap(({ metadata }) => (metadata && isUnderWay(metadata) ? byNow(services, metadata) : []))
    .sort((a, b) => a.since - b.since);
}

/** Gives its sid, which begins with its call's and sorts by age. */
export async function keepRecording({ files, now }: Services, callSid: string, wav: Uint8Array): Promise<string> {
  const sid = `${callSid}_${Number(now())}`;
  await files.put(SOUND + sid, wav);
  return sid;
}

export function practiceExchange(services: Services): Exchange {
  const { files } = services;
  return {
    number: PRACTICE_NUMBER,
    token: 'practice',
    dial: async (dialling) => (await startCall(services, { ...dialling, from: PRACTICE_NUMBER })).sid,
    async look(sid) {
      const call = await findPracticeCall(services, sid);
      if (!call) throw new ExchangeRefusal('The practice exchange has no such call');
      return isUnderWay(call)
        ? { status: call.status, seconds: 0, price: null }
        : { status: call.status, seconds: call.seconds, price: 0 };
    },
    recordingsOf: async (sid) =>
      (await files.list({ prefix: `${SOUND}${sid}_` })).objects.map(({ key }) => key.slice(SOUND.length)),
    fetchRecording: async (sid) => (await files.get(SOUND + sid))?.bytes() ?? null,
    deleteRecording: (sid) => files.delete(SOUND + sid),
  };
}
