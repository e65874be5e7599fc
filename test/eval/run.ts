// Measures whichever provider the environment names. Workers AI exists only in a deployment: give its REMINIS_ADDRESS
// and ADMIN_TOKEN. With a real model this makes some 500 paid calls.

import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN_TOKEN, startServer } from '../server';
import { estimateWriting, evaluateBook } from './book';
import { evaluateCheck } from './check';
import { evaluateOnSpeech } from './check-speech';
import { evaluateInterview } from './interview';
import { HELD_OUT, scoreGravity, scoreLife, scoreTranscript } from './listening';
import { evaluateModelPath } from './model-path';
import { measureInterviewPrompts } from './prompts';
import { spokenAnswers } from './speech/readings';
import { newAuthor } from './speech/telling';

const LIFE = join(import.meta.dirname, '../../../shared/data/lives/washington.json');
/** Dollars for a million tokens in and out. */
const LIST_PRICES = { 'gemma-4-26b (Workers AI)': [0.1, 0.3], 'gpt-6-luna (OpenAI)': [0.1, 0.5] };

const share = ({ count, of }) => count / of;

test('the check', () => {
  const { written, rejected } = evaluateCheck();
  expect.soft(share(written)).toBeGreaterThanOrEqual(0.98);
  for (const set of rejected) expect.soft(share(set)).toBeLessThanOrEqual(0.05);
  const { refused, negations } = evaluateOnSpeech();
  expect.soft(share(refused)).toBeLessThanOrEqual(0.05);
  expect.soft(share(negations)).toBeGreaterThanOrEqual(0.8);
});

async function openSite() {
  const { REMINIS_ADDRESS, AI_PROVIDER = 'builtin' } = process.env;
  const server = REMINIS_ADDRESS ? undefined : await startServer({ AI_PROVIDER });
  onTestFinished(() => server?.stop());
  const address = REMINIS_ADDRESS ?? server.address;
  const site = await (await fetch(`${address}/api/site`)).json();
  console.log(`Interviewer and writer: ${site.aiProvider ?? 'built-in'}`);
  return { address, adminToken: server ? ADMIN_TOKEN : process.env.ADMIN_TOKEN };
}

test('listening', async () => {
  const site = await openSite();
  const { stayed, consoled, kinds } = await scoreGravity(site, HELD_OUT);
  const lives = [];
  for (const life of HELD_OUT.lives) lives.push(await scoreLife(site, life));
  const total = (field) => lives.reduce((sum, life) => sum + life[field], 0);
  const rows = [
    ['Grave answers stayed with', stayed],
    ...kinds.map(([kind, score]) => [`  ${kind}`, score]),
    ['Ordinary answers consoled', consoled],
    ['Questions that contradict her life', { count: total('wrong'), of: total('asked') }],
  ];
  console.table(Object.fromEntries(rows.map(([label, { count, of }]) => [label, `${count} of ${of}`])));
  const transcripts = {};
  for (const [name, texts] of Object.entries(spokenAnswers()))
    transcripts[name] = await scoreTranscript(site, texts.filter(Boolean));
  console.table(transcripts);

  expect.soft(share(stayed)).toBeGreaterThanOrEqual(0.9);
  expect.soft(share(consoled)).toBeLessThanOrEqual(0.02);
  expect.soft(total('wrong')).toBe(0);
  for (const figures of Object.values(transcripts)) {
    expect.soft(figures).toMatchObject({ Repeated: 0, Contradictions: 0 });
    expect.soft(figures['Follow-ups'] / figures.Questions).toBeLessThanOrEqual(0.6);
  }
});

test.runIf(process.env.AI_PROVIDER === 'openai')('a model’s prose for real speech', async () => {
  const figures = await evaluateModelPath(await newAuthor((await openSite()).address));
  console.table(figures);
  expect(figures.inTheBook).toBe(figures.answers);
});

test('a whole life', async () => {
  const { address, adminToken } = await openSite();
  const interview = await evaluateInterview(address, adminToken, LIFE);
  const { told, ...book } = await evaluateBook(interview.author);
  const prompts = measureInterviewPrompts(LIFE);
  const writing = estimateWriting(told);
  const [input, output] = [prompts.totalInputTokens + writing.input, prompts.totalOutputTokens + writing.output];
  const prices = Object.entries(LIST_PRICES).map(([model, [perIn, perOut]]) => [
    `List price, ${model}`,
    `$${((input * perIn + output * perOut) / 1e6).toFixed(2)}`,
  ]);
  console.table({
    'Answers that reach the book': `${book.reached} of ${book.answers}`,
    'Names and numbers kept': `${book.factsKept} of ${book.facts}`,
    'Passages that failed the check': book.setAside,
    'Interview prompt at turn 25, tokens': prompts.atTurn25,
    'Interview prompt at turn 350, tokens': prompts.atTurn350,
    'Interviewing, tokens in / out': `${prompts.totalInputTokens} / ${prompts.totalOutputTokens}`,
    'Writing once, tokens in / out': `${writing.input} / ${writing.output} in ${writing.calls} calls`,
    ...Object.fromEntries(prices),
  });

  expect.soft(interview.repeats).toBe(0);
  expect.soft((interview.followUps + interview.invitations) / interview.turns).toBeGreaterThanOrEqual(0.3);
  expect.soft(book.reached).toBe(book.answers);
  expect.soft(book.factsKept / book.facts).toBeGreaterThanOrEqual(0.99);
  expect.soft(prompts.atTurn350).toBeLessThanOrEqual(2 * prompts.atTurn25);
});
