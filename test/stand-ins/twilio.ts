// Twilio Voice as its documents describe it: the REST API, and an exchange that follows our TwiML. No real call has
// been compared with it.
import { DOMParser } from '@xmldom/xmldom';
import { getExpectedTwilioSignature } from 'twilio/lib/webhooks/webhooks.js';

export const TWILIO = {
  TWILIO_ACCOUNT_SID: `AC${'a1'.repeat(16)}`,
  TWILIO_AUTH_TOKEN: 'twilio-token-for-tests',
  TWILIO_NUMBER: '+12025550100',
  TWILIO_API_URL: 'https://twilio.test',
};

/** Those of Twilio's voices that we use, each with the one language that it takes. */
const VOICES = { 'Polly.Joanna-Neural': 'en-US', 'Polly.Lupe-Neural': 'es-US' };

const newSid = (kind) => kind + crypto.randomUUID().replaceAll('-', '');
const fault = (status, code, message) => Response.json({ status, code, message }, { status });
const childrenOf = (element) => Array.from(element.childNodes).filter(({ nodeType }) => nodeType === 1);
const setting = (verb, name, usual?) => (verb.hasAttribute(name) ? verb.getAttribute(name) : usual);

function verbsIn(xml) {
  const errorHandler = (_, message) => {
    throw new Error(`12100, document parse failure: ${message}`);
  };
  // This parser lets through characters that XML forbids.
  if (/[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u.test(xml)) errorHandler('', 'forbidden character');
  const root = new DOMParser({ errorHandler }).parseFromString(xml, 'text/xml').documentElement;
  if (root.tagName !== 'Response') errorHandler('', 'no Response');
  return childrenOf(root);
}

/** One call, from the caller's side. Each act runs until she is next listened to, or the call is over. */
class Call {
  sid = newSid('CA');
  status = 'ringing';
  seconds = 0;
  /** All that she has been told, and the part of it since her last act. */
  said = [];
  /** The language that each of those was said in. */
  languages = [];
  heard = '';
  verbs = [];

  constructor(twilio, details) {
    Object.assign(this, { twilio }, details);
  }

  get isOver() {
    return !['ringing', 'in-progress'].includes(this.status);
  }

  hook(url, more = {}) {
    const { sid: CallSid, from: From, to: To, status: CallStatus, direction: Direction } = this;
    return { url, form: { AccountSid: TWILIO.TWILIO_ACCOUNT_SID, CallSid, From, To, CallStatus, Direction, ...more } };
  }

  async ask(url, more?) {
    const hook = this.hook(url, more);
    if (this.twilio.repeats) await this.twilio.post(hook);
    const reply = await this.twilio.post(hook);
    const xml = await reply.text();
    if (!reply.ok || !reply.headers.get('content-type').startsWith('text/xml'))
      throw new Error(`11200, HTTP retrieval failure: ${reply.status} ${xml}`);
    [this.url, this.verbs, this.heard] = [url, verbsIn(xml), ''];
    if (!this.isOver) await this.run();
    return this;
  }

  say(verb) {
    const marks = Array.from(verb.getElementsByTagName('*')).map(({ tagName }) => tagName);
    if (verb.tagName !== 'Say' || marks.some((mark) => mark !== 'prosody') || verb.textContent.length > 4096)
      throw new Error(`12200, schema validation: ${verb}`);
    const [voice, language] = [setting(verb, 'voice'), setting(verb, 'language')];
    if (VOICES[voice] !== language) throw new Error(`Say failed: ${voice} does not speak ${language}`);
    this.said.push(verb.textContent);
    this.languages.push(language);
    this.heard = `${this.heard} ${verb.textContent}`.trim();
    this.pass(3);
  }

  pass(seconds) {
    this.seconds += seconds;
    this.twilio.pass(seconds);
  }

  async run() {
    for (this.listening = null; !this.listening; ) {
      const verb = this.verbs.shift();
      if (!verb || verb.tagName === 'Hangup') return this.end('completed');
      if (verb.tagName === 'Reject') return this.end('busy');
      if (verb.tagName === 'Redirect') return this.ask(verb.textContent);
      if (['Gather', 'Record'].includes(verb.tagName)) this.listening = verb;
      for (const saying of this.listening ? childrenOf(verb) : [verb]) this.say(saying);
    }
  }

  /** Also for `busy`, `no-answer` and `failed`. */
  async end(status) {
    [this.status, this.listening] = [status, null];
    await this.twilio.callBack(this.hook(this.statusUrl, { CallDuration: String(this.seconds) }));
  }

  pickUp() {
    this.status = 'in-progress';
    return this.ask(this.url);
  }

  /** While she is being spoken to. */
  press(Digits) {
    if (this.listening?.tagName !== 'Gather' || Digits.length !== Number(setting(this.listening, 'numDigits')))
      throw new Error(`Nothing is listening for ${Digits}`);
    return this.ask(setting(this.listening, 'action', this.url), { Digits });
  }

  /** Presses nothing, until the tone, another request, or the end of the call. */
  async untilTone() {
    for (const { url } = this; this.listening?.tagName === 'Gather' && url === this.url; ) {
      this.pass(Number(setting(this.listening, 'timeout', 5)));
      await this.run();
    }
  }

  /** An empty recording skips `action`, and the next verb runs. */
  async staySilent() {
    const { url } = this;
    await this.untilTone();
    if (this.listening?.tagName !== 'Record' || url !== this.url) return;
    this.pass(Number(setting(this.listening, 'timeout', 5)));
    await this.run();
  }

  /** `until` is a key, `hangup`, or nothing for a long silence. Gives the recording, if one was being made. */
  async speak({ sound, seconds }, until = '') {
    await this.untilTone();
    const verb = this.listening;
    if (verb?.tagName !== 'Record') return undefined;
    if (until.length === 1 && !setting(verb, 'finishOnKey', '1234567890*#').includes(until))
      throw new Error(`${until} does not end a recording`);
    const silence = until ? 0 : Number(setting(verb, 'timeout', 5));
    const duration = Math.min(seconds + silence, Number(setting(verb, 'maxLength', 3600)));
    this.pass(duration);
    const recording = { sid: newSid('RE'), call: this, sound, at: new Date(), ready: false, deleted: false };
    this.twilio.recordings.push(recording);
    const told = {
      RecordingSid: recording.sid,
      RecordingUrl: `${TWILIO.TWILIO_API_URL}/Recordings/${recording.sid}`,
      RecordingDuration: String(duration),
    };
    const action = setting(verb, 'action', this.url);
    const more = { ...told, ...(until && { Digits: until }) };
    // The file does not exist yet when `action` is asked.
    if (until === 'hangup') {
      this.status = 'completed';
      await this.twilio.callBack(this.hook(action, more));
      await this.end('completed');
    } else await this.ask(action, more);
    recording.finish = () => {
      recording.ready = true;
      const url = setting(verb, 'recordingStatusCallback');
      return url && this.twilio.callBack(this.hook(url, { ...told, RecordingStatus: 'completed' }));
    };
    if (!this.twilio.slow) await recording.finish();
    return recording;
  }
}

export class Twilio {
  calls = [];
  recordings = [];
  /** Every webhook that was sent. */
  sent = [];
  /** Set to a list to have callbacks put there, unsent. */
  withheld = null;
  /** Whether each webhook is sent twice. */
  repeats = false;
  /** Whether a recording is not ready until its `finish` is called. */
  slow = false;
  /** Replace to come between a REST request and its reply. */
  meddle = (_request, answer) => answer();

  /** `send` carries a request to the site, and `pass` moves the clock on by seconds. */
  constructor({ site, send, pass }) {
    Object.assign(this, { site, send, pass });
  }

  post({ url, form }, signature = getExpectedTwilioSignature(TWILIO.TWILIO_AUTH_TOKEN, url, form)) {
    this.sent.push({ url, form });
    const headers = { 'content-type': 'application/x-www-form-urlencoded', 'x-twilio-signature': signature };
    return this.send(url, String(new URLSearchParams(form)), headers);
  }

  async callBack(hook) {
    if (this.withheld) return void this.withheld.push(hook);
    const replies = await Promise.all((this.repeats ? [hook, hook] : [hook]).map((one) => this.post(one)));
    for (const reply of replies) if (!reply.ok) throw new Error(`${hook.url}: ${await reply.text()}`);
  }

  /** With the addresses that the operator gives the number. */
  ringFrom(from) {
    const [url, statusUrl] = ['incoming', 'status'].map((hook) => `${this.site}/api/phone/twilio/${hook}`);
    const call = new Call(this, { from, to: TWILIO.TWILIO_NUMBER, url, statusUrl, direction: 'inbound' });
    this.calls.push(call);
    return call.pickUp();
  }

  answer(request) {
    return this.meddle(request, () => this.reply(request));
  }

  async reply(request) {
    const { TWILIO_ACCOUNT_SID: account, TWILIO_AUTH_TOKEN: token } = TWILIO;
    if (request.headers.get('authorization') !== `Basic ${btoa(`${account}:${token}`)}`)
      return fault(401, 20003, 'Authenticate');
    const path = new URL(request.url).pathname.replace(`/2010-04-01/Accounts/${account}/`, '');
    const [sid] = /(CA|RE)[0-9a-f]{32}/.exec(path) ?? [];
    const call = this.calls.find((one) => one.sid === sid);
    const kept = this.recordings.filter(({ deleted }) => !deleted);
    const recording = kept.find((one) => one.sid === sid);
    const route = `${request.method} ${path.replace(sid, '*')}`;
    if (route === 'POST Calls.json') return this.dial(Object.fromEntries(await request.formData()));
    if (route === 'GET Calls/*.json' && call) return Response.json(describe(call));
    if (route === 'GET Calls/*/Recordings.json' && call) {
      const newestFirst = kept.filter((one) => one.call === call).reverse();
      return Response.json({
        recordings: newestFirst.map(({ sid, ready, at }) => ({
          sid,
          status: ready ? 'completed' : 'processing',
          date_created: at.toUTCString().replace('GMT', '+0000'),
        })),
      });
    }
    if (route === 'GET Recordings/*' && recording?.ready) return new Response(recording.sound);
    if (route === 'DELETE Recordings/*.json' && recording) {
      recording.deleted = true;
      return new Response(null, { status: 204 });
    }
    return fault(404, 20404, 'The requested resource was not found');
  }

  dial({ To: to, From: from, Url: url, StatusCallback: statusUrl, TimeLimit }) {
    if (!/^\+[1-9]\d{6,14}$/.test(to)) return fault(400, 21211, `Invalid 'To' Phone Number: ${to}`);
    if (from !== TWILIO.TWILIO_NUMBER) return fault(400, 21210, 'The source phone number is not yet verified');
    const call = new Call(this, { to, from, url, statusUrl, limit: Number(TimeLimit), direction: 'outbound-api' });
    this.calls.push(call);
    return Response.json({ ...describe(call), status: 'queued' }, { status: 201 });
  }
}

/** Figures are strings, a price is negative, and neither is there until the call is over. */
function describe({ sid, status, seconds, isOver }) {
  const price = (-0.014 * Math.ceil(seconds / 60)).toFixed(5);
  return { sid, status, duration: isOver ? String(seconds) : null, price: status === 'completed' ? price : null };
}
