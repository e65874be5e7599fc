import { expect, test } from 'vitest';
import { STAGE_IDS } from '../../schema/stages';
import { bankQuestions } from './bank/bank';
import { SPANISH } from './bank/spanish/translation';
import { slugOf } from './bank/subjects';
import { worded } from './wording';

const english = STAGE_IDS.flatMap(bankQuestions);
const spanish = english.map((question) => worded(question, 'es-MX'));
const spares = Array.from({ length: 56 }, (_, place) =>
  worded({ ...english[0], id: `early-childhood.spare-${place}` }, 'es'),
);
const texts = [...spanish, ...spares, SPANISH.ownStory, SPANISH.photo]
  .flatMap(({ question, prompt }) => [question, prompt])
  .concat(SPANISH.neutral);
const anyOf = (words) =>
  new RegExp(`(?<!\\p{L})(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})(?!\\p{L})`, 'iu');

test.each(STAGE_IDS)('%s has the same ids in Spanish, and no others', (stageId) => {
  expect(Object.keys(SPANISH.bank[stageId])).toEqual(bankQuestions(stageId).map(({ id }) => slugOf(id)));
});

test('only the words change, and only for a language that has them', () => {
  const rest = ({ question: _question, prompt: _prompt, ...others }) => others;
  expect(spanish.map(rest)).toEqual(english.map(rest));
  for (const language of ['en-GB', 'fr-FR', 'est'])
    expect(english.map((one) => worded(one, language))).toEqual(english);
});

test.each(['question', 'prompt'])('no %s appears twice, or is left in English', (field) => {
  expect(new Set([...spanish, ...english].map((one) => one[field])).size).toBe(700);
});

test('every spare question differs', () => {
  expect(new Set(spares.map(({ question }) => question)).size).toBe(56);
});

test('each asks one short thing, and every question mark has its pair', () => {
  const isOneThing = (text) => /^(?:[^¿?]*¿[^¿?]+\?|(?:Hábleme|Cuénteme) [^¿?.]+\.)$/.test(text);
  expect(spanish.filter(({ question }) => !isOneThing(question) || question.split(' ').length > 20)).toEqual([]);
  expect(spanish.filter(({ prompt }) => !/[.?]$/.test(prompt) || prompt.split(' ').length > 22)).toEqual([]);
  expect(texts.filter((text) => /[¿?]/.test(text.replace(/¿[^¿?]+\?/g, '')))).toEqual([]);
});

test.each([
  [
    'says "tú" or "vos"',
    anyOf(
      'tú tu tus te ti contigo tuy[oa]s? vos os vuestr[oa]s? eres eras tienes tenías puedes quieres cuéntame háblame dime \\p{L}{2,}[ai]steis (?!desg|contr|ch|ex|tr|cons|as|ins|res)\\p{L}+[ai]ste',
    ),
  ],
  ['offers two endings', /[/@()]/],
  [
    'assumes her gender',
    anyOf(
      'señora? usted_mism[oa] sí_mism[oa] (?:de|era|siendo)_(?:niñ|pequeñ|chic)[oa] (?:orgullos|cansad|casad|enamorad|content|nacid|jubilad|viud)[oa]',
    ),
  ],
  [
    'belongs to one country',
    anyOf('coger coche carro ordenador computadora platicar chaval chamaco pibe guagua zumo móvil celular'),
  ],
])('nothing %s', (_fault, pattern) => {
  expect(texts.filter((text) => pattern.test(text))).toEqual([]);
});

test.each([
  ['A question from Nora.', 'Una pregunta de Nora.'],
  ['A question from Nora.\nMachine translation of “Why?”', 'Una pregunta de Nora.\nTraducción automática de «Why?»'],
  ['A question that came with your gift.', 'Una pregunta que llegó con su regalo.'],
  ['Una de sus fotos.', 'Una de sus fotos.'],
])('of her family’s question, only who is asking is put into her language: %j', (prompt, spanish) => {
  const asked = { id: 'family.1', origin: 'family', question: 'Why?', prompt };
  expect(worded(asked, 'es-MX')).toEqual({ ...asked, prompt: spanish });
});
