import { z } from 'zod';
import type { Config } from '../platform/config';
import { type Exchange, ExchangeRefusal } from './exchange';

const PATIENCE_MS = 25_000;
/** Time for her to reach the telephone. */
const RINGING_SECONDS = 60;

const figure = z.coerce.number().nullable().catch(null);
const call = z.object({ sid: z.string(), status: z.string(), duration: figure, price: figure });
const recordings = z.object({
  recordings: z.array(z.object({ sid: z.string(), status: z.string().nullish(), date_created: z.string().nullish() })),
});
const fault = z.object({ code: z.number() });

export function twilioOf(config: Config): Exchange | null {
  const { TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token, TWILIO_NUMBER: number } = config;
  if (!account || !token || !number) return null;

  /** Null for a 404. Twilio's message is left out of errors, since it quotes her number. */
  async function ask(method: string, path: string, form?: Record<string, string>): Promise<Response | null> {
    const reply = await fetch(`${config.TWILIO_API_URL}/2010-04-01/Accounts/${account}/${path}`, {
      method,
      headers: { authorization: `Basic ${btoa(`${account}:${token}`)}` },
      body: form && new URLSearchParams(form),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (reply.ok) return reply;
    if (reply.status === 404) return null;
    const code = fault.safeParse(await reply.json().catch(() => null)).data?.code;
    const said = `Twilio answered ${reply.status}${code ? `, error ${code}` : ''}`;
    throw reply.status < 500 ? new ExchangeRefusal(said) : new Error(said);
  }

  async function read<Schema extends z.ZodType>(
    schema: Schema,
    asked: Promise<Response | null>,
  ): Promise<z.output<Schema>> {
    const reply = await asked;
    if (!reply) throw new ExchangeRefusal('Twilio answered 404');
    return schema.parse(await reply.json());
  }

  return {
    number,
    token,
    async dial({ to, url, statusUrl, seconds }) {
      const form = {
        To: to,
        From: number,
        Url: url,
        StatusCallback: statusUrl,
        Timeout: `${RINGING_SECONDS}`,
        TimeLimit: `${seconds}`,
      };
      return (await read(call, ask('POST', 'Calls.json', form))).sid;
    },
    async look(sid) {
      const { status, duration, price } = await read(call, ask('GET', `Calls/${sid}.json`));
      return { status, seconds: duration ?? 0, price: price === null ? null : Math.abs(price) };
    },
    async recordingsOf(sid) {
      const listed = await read(recordings, ask('GET', `Calls/${sid}/Recordings.json?PageSize=1000`));
      return listed.recordings
        .filter(({ status }) => status !== 'absent' && status !== 'deleted')
        .sort((a, b) => Date.parse(a.date_created ?? '') - Date.parse(b.date_created ?? ''))
        .map((one) => one.sid);
    },
    // The address is made from the sid, and never taken from a webhook.
    fetchRecording: async (sid) => (await ask('GET', `Recordings/${sid}`))?.bytes() ?? null,
    deleteRecording: async (sid) => void (await ask('DELETE', `Recordings/${sid}.json`)),
  };
}
