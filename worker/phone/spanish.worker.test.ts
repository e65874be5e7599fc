import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { mailTo } from '../../test/worker/client';
import { newHelper, newMember } from '../../test/worker/family';
import { HER_NUMBER, telephone } from '../../test/worker/phone';

const HENS = 'Teníamos gallinas detrás del granero.';
const EGGS = 'Yo vendía los huevos los viernes.';
const ROSA =
  'Mi hermana Rosalía dormía en el mismo cuarto. Los inviernos eran largos en aquellos años y el camino se cerraba a menudo, así que las tardes pasaban despacio, con cartas y conversación junto a la estufa.';
const ENGLISH = /\b(?:the|you|your|press|what|from|please|goodbye)\b/i;

/** She speaks Spanish, though her screens are in English. */
async function spanishTelephone() {
  const site = await telephone({}, { firstName: 'Inés' });
  await site.author.ok('PATCH', '/api/user/settings', { language: 'es-MX', locale: 'en' });
  return site;
}

function expectAllSpanish({ said, languages }) {
  expect(said.filter((sentence) => ENGLISH.test(sentence))).toEqual([]);
  expect(new Set(languages)).toEqual(new Set(['es-US']));
}

test('a call is Spanish from her consent to its goodbye, and her answer is heard and filed as Spanish', async () => {
  const { author, ring, voice, line } = await spanishTelephone();
  const network = vi.mocked(fetch);
  const call = await (await ring()).pickUp();
  expect(call.heard).toMatch(/^Hola, Inés\..*Esta llamada se graba\. Si acepta.*marque 9\.$/);
  expect((await call.press('5')).heard).toMatch(/^Esa era otra tecla/);
  const question = (await call.press('1')).said.at(-1);
  expect((await call.press('1')).heard).toBe(question);
  await call.speak(voice(HENS));
  expect(call.heard).toMatch(/^¿Hay algo más\?/);
  await call.speak(voice(EGGS));
  await call.speak(voice('No, eso es todo.'), '#');
  await call.staySilent();
  await call.press('3');

  expectAllSpanish(call);
  expect([call.isOver, (await line()).agreed]).toEqual([true, true]);
  const sent = network.mock.calls.filter(([url]) => String(url).includes('whisper.test'));
  expect(new Set(sent.map(([, { body }]) => body.get('language')))).toEqual(new Set(['es']));
  await author.ok('PATCH', '/api/user/settings', { language: 'en-US' });
  expect(await author.ok('GET', '/api/user/responses')).toMatchObject([
    { questionText: question, originalTranscript: `${HENS}\n\n${EGGS}`, language: 'es-MX' },
  ]);
});

test('her family’s question and the interviewer’s follow-up are put in Spanish', async () => {
  const { author, talking, voice } = await spanishTelephone();
  const member = await newMember(author, { name: 'Clara' });
  await member.ok('POST', `/api/circles/${author.id}/questions`, { question: '¿Por qué se mudaron?' });
  const call = await talking();
  expect(call.heard).toMatch(/Una pregunta de Clara\. ¿Por qué se mudaron\?$/);
  await call.speak(voice(HENS), '#');
  await call.speak(voice(ROSA), '#');
  await call.speak(voice(EGGS), '#');
  await call.speak(voice(HENS), '9');
  expect(call.said.join(' ')).toContain('su hermana Rosalía');
  expect(call.heard).toMatch(/^No volveremos a llamarle/);
  expectAllSpanish(call);
});

test('when she rings us she is asked for her PIN in Spanish, and can keep a story private in it', async () => {
  const { author, ringingIn, voice } = await spanishTelephone();
  await author.ok('PUT', '/api/phone/pin', { pin: '1942' });
  const mistaken = await ringingIn();
  expect(mistaken.heard).toMatch(/^Marque su clave/);
  expect((await mistaken.press('0000')).heard).toMatch(/^Esa no es la clave.*cuando lo acepte/);
  await mistaken.press('3');
  const call = await (await ringingIn()).press('1942');
  await call.speak(voice(HENS));
  await call.speak(voice('Que quede en privado.'), 'hangup');
  for (const one of [mistaken, call]) expectAllSpanish(one);
  expect(await author.ok('GET', '/api/user/responses')).toMatchObject([
    { originalTranscript: HENS, visibility: 'private', language: 'es-MX' },
  ]);
});

test('someone whose language has no messages is called in English, whatever her screens', async () => {
  const { author, talking } = await telephone();
  await author.ok('PATCH', '/api/user/settings', { language: 'pl-PL', locale: 'es' });
  const { said, languages } = await talking();
  expect([said[0], new Set(languages)]).toEqual([expect.stringMatching(/^Hello/), new Set(['en-US'])]);
});

test('an unknown caller hears how to reach support in each language', async () => {
  const { said, languages, isOver } = await (await telephone()).twilio.ringFrom('+12025550199');
  const help = said.flatMap((text, at) => (text.includes(env.SUPPORT_EMAIL) ? `${languages[at]} ${text}` : []));
  expect(help).toEqual([expect.stringMatching(/^en-US For help/), expect.stringMatching(/^es-US Si necesita ayuda/)]);
  expect(isOver).toBe(true);
});

test('two who share a landline each hear their own name in their own language', async () => {
  const { twilio, newCaller } = await spanishTelephone();
  await newCaller({ firstName: 'Tom' });
  const call = await twilio.ringFrom(HER_NUMBER);
  expect(call.said.slice(-2)).toEqual(['Si es usted Inés, marque 1.', 'For Tom, press 2.']);
  expect(call.languages.slice(-2)).toEqual(['es-US', 'en-US']);
  expect((await call.press('1')).heard).toMatch(/^Hola, Inés/);
});

test('mail about missed calls is in the language that each of its readers reads', async () => {
  const { author, talking, twilio, wait } = await telephone();
  const helper = await newHelper(author);
  await author.ok('PATCH', '/api/user/settings', { locale: 'es' });
  await env.DB.prepare("update people set locale = 'en' where email = ?").bind(helper.email).run();
  await (await talking()).press('3');
  await author.ok('PUT', '/api/phone', { days: [0, 1, 2, 3, 4, 5, 6], hour: 10 });
  for (const minutes of [60, 24 * 60, 24 * 60]) {
    await wait(minutes);
    await twilio.calls.at(-1).end('no-answer');
  }
  await wait(1);
  const subjects = (to) => mailTo(to.email).map(({ subject }) => subject);
  expect(subjects(author.account)).toContain('Hemos dejado de llamarle por ahora');
  expect(subjects(helper)).toContainEqual(expect.stringMatching(/^We have paused our calls to Ada/));
});
