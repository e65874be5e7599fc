// TwiML. The `html` tag escapes all that is put into it, so names and questions stay text.

import { html } from 'hono/html';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { localeOf } from '../../schema/locales';
import { inLocale } from '../platform/locale';
import type { Services } from '../platform/services';

export type Verb = ReturnType<typeof html> | Verb[];
export type Hook = 'answered' | 'incoming' | 'caller' | 'begin' | 'pin' | 'heard' | 'recording' | 'status';

/** A pause to think was measured at up to five and a half seconds. */
export const SILENCE_SECONDS = 10;
const LONGEST_SAYING = 2000;

export function hookUrl({ config }: Services, hook: Hook, query: Record<string, string | number> = {}): string {
  const search = new URLSearchParams(Object.entries(query).map(([name, value]) => [name, String(value)]));
  return `${config.SITE_URL}/api/phone/twilio/${hook}${search.size > 0 ? `?${search}` : ''}`;
}

/** XML has no way to write these, even escaped. */
const printable = (text: string): string => text.toWellFormed().replace(/[\p{Cc}\ufffe\uffff]/gu, ' ');

/** A call is in the language that she speaks, which need not be that of her screens. */
export const speakingTo = <Said>({ language }: Author, work: () => Said): Said => inLocale(localeOf(language), work);

/** Each language's messages name its voice. */
export function say(...sentences: string[]): Verb {
  return sentences.map(
    (text) =>
      html`<Say voice="${m.twilio_voice()}" language="${m.twilio_language()}"><prosody rate="85%">${printable(text.slice(0, LONGEST_SAYING))}</prosody></Say>`,
  );
}

/** With no key pressed, the call goes on to the next verb. */
export function gather(
  action: string,
  said: Verb,
  { seconds, digits = 1 }: { seconds: number; digits?: number },
): Verb {
  return html`<Gather action="${action}" numDigits="${digits}" timeout="${seconds}">${said}</Gather>`;
}

/** An empty recording skips `action`, so the same address follows it. */
export function record(action: string, whenReady: string, seconds: number): Verb {
  return html`<Record action="${action}" recordingStatusCallback="${whenReady}" timeout="${SILENCE_SECONDS}" maxLength="${seconds}" trim="do-not-trim" finishOnKey="1234567890*#"/>${redirect(action)}`;
}

export const redirect = (url: string): Verb => html`<Redirect>${url}</Redirect>`;
export const goodbye = (...sentences: string[]): Verb => [say(...sentences), html`<Hangup/>`];
/** Unlike hanging up, it costs nothing. */
export const reject = (): Verb => html`<Reject reason="busy"/>`;

export async function twiml(verbs: Verb): Promise<Response> {
  const document = await html`<?xml version="1.0" encoding="UTF-8"?><Response>${verbs}</Response>`;
  return new Response(document.toString(), { headers: { 'content-type': 'text/xml; charset=utf-8' } });
}
