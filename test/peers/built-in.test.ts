import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { wordsKept } from '../../../shared/tools/client.mjs';
import { ANSWERS_PER_STAGE, STAGE_IDS } from '../../schema/stages';
import { chooseQuestion } from '../../worker/interview/choose';
import { wasAsked } from '../../worker/interview/follow-up';
import { rulesFor } from '../../worker/language/rules';
import { tidy } from '../../worker/language/tidy';
import { evaluateInterview } from '../eval/interview';
import { ADMIN_TOKEN, startServer } from '../server';

const rules = rulesFor('en').interview;

const read = (path) => JSON.parse(readFileSync(new URL(`../../../shared/data/${path}.json`, import.meta.url), 'utf8'));
const life = (name) => read(`lives/${name}`).answers.map(({ text }) => text);
const spoken = read('spoken/jeanne-de-mohrenschildt').turns.map(({ answer }) => answer);
const asDictated = (text) =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}'’]+/gu, ' ')
    .trim();

/** Gives the texts as answers, in order, whatever is asked. Returns each question with the answer before it. */
function interview(texts) {
  const memory = { looseEnds: [], needingCare: [], used: [] };
  const turns = [];
  for (const stageId of STAGE_IDS) {
    const answered = [];
    let recent = [];
    while (answered.length < ANSWERS_PER_STAGE && turns.length < texts.length) {
      const choice = chooseQuestion({ rules, stageId, answered, recent, skipped: [], justSkipped: false, ...memory });
      const answerId = String(turns.length);
      const heard = rules.hear(texts[turns.length]);
      turns.push({ ...choice, after: recent[0] });
      answered.push(choice.question);
      recent = [{ ...heard, answerId, questionText: choice.question.question }, ...recent].slice(0, 2);
      const found = heard.mentions.map((mention) => ({ ...mention, answerId, stageId }));
      memory.used.push(...choice.marks);
      memory.needingCare.push(...found.filter(({ tone }) => tone !== 'plain'));
      memory.looseEnds = [...memory.looseEnds, ...found].filter((one) => !wasAsked(one, memory.used));
    }
  }
  return turns;
}

describe('the built-in editor', () => {
  it.each(['garland', 'washington'])('keeps at least 99.8 in 100 of the words of %s', (name) => {
    const texts = life(name);
    const tidied = texts.flatMap((text) => tidy({ text, manner: 'spoken' }, 'en-US'));
    expect(wordsKept(texts.join(' '), tidied.join(' '))).toBeGreaterThanOrEqual(0.998);
  });

  it('adds no word to speech, with or without its punctuation', () => {
    for (const text of [...spoken, ...spoken.map(asDictated)]) {
      expect(wordsKept(asDictated(tidy({ text, manner: 'spoken' }, 'en-US').join(' ')), asDictated(text))).toBe(1);
    }
  });
});

const wordsOf = (text) =>
  [...text.toLowerCase().matchAll(/([\p{L}\p{N}'’]+)([^\p{L}\p{N}'’]*)/gu)].map(([, key, after]) => ({ key, after }));

/** For each stop that the editor puts inside a dictated copy, what the original has in that place. */
function marksUnderStops(text) {
  const original = wordsOf(text);
  let at = 0;
  return wordsOf(tidy({ text: asDictated(text), manner: 'spoken' }, 'en-US').join(' '))
    .slice(0, -1)
    .flatMap(({ key, after }) => {
      while (original[at] && original[at].key !== key) at++;
      const mark = original[at++]?.after ?? '';
      return after.includes('.') ? [mark] : [];
    });
}

it.each([
  ['the transcript', 0.9, spoken],
  ['Washington', 0.9, life('washington')],
  // He often joins whole sentences with "and" or "but" and no comma, so a fair stop there counts as a miss.
  ['Garland', 0.75, life('garland')],
])('the editor puts its stops where %s has a pause, in at least %f of cases', (name, least, texts) => {
  const marks = texts.flatMap(marksUnderStops);
  const atPauses = marks.filter((mark) => /[.?!,;:—-]/.test(mark));
  console.log(`${name}: ${atPauses.length} of ${marks.length} stops`);
  expect(atPauses.length / marks.length).toBeGreaterThanOrEqual(least);
});

describe.each([
  ['Garland', life('garland')],
  ['Washington', life('washington')],
  ['the transcript', spoken],
  ['the transcript as dictation', spoken.map(asDictated)],
])('the built-in interviewer, hearing %s', (_name, texts) => {
  const turns = interview(texts);

  it('repeats no question and no subject', () => {
    const subjects = turns.flatMap(({ subject }) => subject ?? []);
    expect(new Set(turns.map(({ question }) => question.question)).size).toBe(turns.length);
    expect(new Set(subjects).size).toBe(subjects.length);
  });

  it('follows up on at least 30 in 100 rich answers', () => {
    const afterRich = turns.filter(({ after }) => after?.rich);
    const followed = afterRich.filter(({ after, sources }) => sources.includes(after.answerId));
    expect(followed.length / afterRich.length).toBeGreaterThanOrEqual(0.3);
  });
});

it('repeats nothing over HTTP in a whole life, and follows up on 30 in 100 rich answers', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const lifeFile = new URL('../../../shared/data/lives/garland.json', import.meta.url);
  const figures = await evaluateInterview(server.address, ADMIN_TOKEN, lifeFile);
  expect(figures).toMatchObject({ turns: 350, repeats: 0 });
  expect((figures.followUps + figures.invitations) / figures.afterRich).toBeGreaterThanOrEqual(0.3);
  const saved = await figures.author.call('GET', '/api/user/responses');
  expect(saved).toHaveLength(figures.told.length);
});
