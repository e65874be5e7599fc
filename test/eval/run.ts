// Measures whichever provider the environment names. Workers AI exists only in a deployment: give its REMINIS_ADDRESS
// and ADMIN_TOKEN. With a real model this makes some 500 paid calls.
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ADMIN_TOKEN, startServer } from '../server';
import { estimateWriting, evaluateBook } from './book';
import { evaluateCheck } from './check';
import { evaluateInterview } from './interview';
import { measureInterviewPrompts } from './prompts';

const LIFE = join(import.meta.dirname, '../../../shared/data/lives/washington.json');
/** Dollars for a million tokens in and out. */
const LIST_PRICES = { 'gemma-4-26b (Workers AI)': [0.1, 0.3], 'gpt-6-luna (OpenAI)': [0.1, 0.5] };

const share = ({ count, of }) => count / of;

test('the check', () => {
  const { written, rejected } = evaluateCheck();
  expect.soft(share(written)).toBeGreaterThanOrEqual(0.98);
  for (const set of rejected) expect.soft(share(set)).toBeLessThanOrEqual(0.05);
});

test('a whole life', async () => {
  const { REMINIS_ADDRESS, AI_PROVIDER = 'builtin' } = process.env;
  const server = REMINIS_ADDRESS ? undefined : await startServer({ AI_PROVIDER });
  onTestFinished(() => server?.stop());
  const address = REMINIS_ADDRESS ?? server.address;
  const site = await (await fetch(`${address}/api/site`)).json();
  console.log(`Interviewer and writer: ${site.aiProvider ?? 'built-in'}`);

  const interview = await evaluateInterview(address, server ? ADMIN_TOKEN : process.env.ADMIN_TOKEN, LIFE);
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
