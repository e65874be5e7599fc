// Every request that we make of Twilio, and the stand-in's replies, held to Twilio's own description.
import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, onTestFinished, test, vi } from 'vitest';
import { twilioOf } from '../../worker/phone/twilio';
import { TWILIO, Twilio } from '../stand-ins/twilio';

const { paths, components } = JSON.parse(readFileSync('../shared/data/openapi/twilio_api_v2010.json', 'utf8'));
const options = { strict: false, validateFormats: false };

function expectValid(schema, value, coerceTypes) {
  const ajv = new Ajv({ ...options, coerceTypes });
  const { schemas } = components;
  // Ajv takes `nullable` only beside a type.
  const whole = JSON.stringify({ ...schema, components: { schemas } }, (_, part) =>
    part?.nullable && !part.type ? { ...part, nullable: undefined } : part,
  );
  expect(ajv.validate(JSON.parse(whole), value) || ajv.errors).toBe(true);
}

async function expectDescribed(request, reply) {
  const url = new URL(request.url);
  // A recording's sound is at its address without the suffix, which the description gives only as `media_url`.
  const isSound = !url.pathname.endsWith('.json');
  const [[template, found]] = Object.keys(paths)
    .map((one) => [one, new RegExp(`^${one.replace(/\{(\w+)\}/g, '(?<$1>\\w+)')}$`)])
    .map(([one, pattern]) => [one, pattern.exec(url.pathname + (isSound ? '.json' : ''))])
    .filter(([, match]) => match);
  const { parameters, requestBody, responses } = paths[template][request.method.toLowerCase()];
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const given = { ...found.groups, ...Object.fromEntries(url.searchParams) };
  expectValid({ properties, additionalProperties: false }, given, true);
  if (requestBody) {
    const { schema } = requestBody.content[request.headers.get('content-type').split(';')[0]];
    expectValid({ ...schema, additionalProperties: false }, Object.fromEntries(await request.formData()), true);
  }
  expect(Object.keys(responses)).toContain(String(reply.status));
  const described = responses[reply.status].content?.['application/json'].schema;
  if (described && !isSound) expectValid(described, await reply.json(), false);
}

test('each thing that we ask of Twilio is as it describes', async () => {
  const twilio = new Twilio({ site: '', send: null, pass: null });
  const exchanged = [];
  const network = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...given) => {
    const request = new Request(...given);
    const reply = await twilio.answer(request.clone());
    exchanged.push([request, reply.clone()]);
    return reply;
  });
  onTestFinished(() => network.mockRestore());

  const exchange = twilioOf(TWILIO);
  const url = 'https://reminis.test/api/phone/twilio/answered?call=1';
  const callSid = await exchange.dial({ to: '+12025550143', url, statusUrl: url, seconds: 1800 });
  const call = Object.assign(twilio.calls[0], { status: 'completed', seconds: 61 });
  const sid = `RE${'b2'.repeat(16)}`;
  twilio.recordings.push({ sid, call, sound: new Uint8Array([1]), at: new Date(), ready: true });
  expect(await exchange.look(callSid)).toEqual({ status: 'completed', seconds: 61, price: 0.028 });
  expect(await exchange.recordingsOf(callSid)).toEqual([sid]);
  expect(await exchange.fetchRecording(sid)).toEqual(new Uint8Array([1]));
  await exchange.deleteRecording(sid);

  expect(exchanged).toHaveLength(Object.values(exchange).filter((one) => typeof one === 'function').length);
  for (const [request, reply] of exchanged) await expectDescribed(request, reply);
});
