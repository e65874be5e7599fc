import { env } from 'cloudflare:workers';
import { describe, expect, test } from 'vitest';
import { newAuthor, services, tell } from '../../test/worker/client';
import { runCron } from '../flows/cron';
import { bankQuestions } from '../questions/bank/bank';

const QUESTIONS = bankQuestions('childhood');
const questionId = QUESTIONS[0].id;

const completed = async (author) =>
  (await author.ok('GET', '/api/user/progress')).find(({ id }) => id === 'childhood').progress.completedQuestions;

async function keptTexts(answerId) {
  const query = 'select kept_text from revisions where answer_id = ? and kept_text is not null';
  return (await env.DB.prepare(query).bind(answerId).raw()).flat();
}

describe('saving', () => {
  test('keeps her words with the question as asked, and counts them once', async () => {
    const author = await newAuthor('storyteller');
    const body = { questionId, originalTranscript: ' We <b>ran</b>;  "\'--\n\n\nThen home. ', recordingDuration: 12.4 };
    const saved = await author.ok('POST', '/api/responses', body);
    expect(saved).toMatchObject({
      questionText: QUESTIONS[0].question,
      originalTranscript: 'We <b>ran</b>; "\'--\n\nThen home.',
      recordingDuration: 12,
      status: 'complete',
    });
    expect(await author.ok('POST', '/api/responses', body)).toEqual(saved);
    expect(await author.ok('GET', '/api/user/responses')).toEqual([saved]);
    expect(await completed(author)).toBe(1);
  });

  test('other text adds a revision, and the old text is kept', async () => {
    const author = await newAuthor();
    const [first] = await tell(author, 'childhood', 'First telling.');
    const second = await author.ok('POST', '/api/responses', { questionId, originalTranscript: 'Second telling.' });
    expect(second).toMatchObject({ id: first.id, revision: first.revision + 1 });
    expect(await keptTexts(first.id)).toEqual(['First telling.']);
  });

  test('a repeated writeId takes effect once, even after a later write', async () => {
    const author = await newAuthor();
    const first = { questionId, originalTranscript: 'One.', writeId: 'a' };
    await author.ok('POST', '/api/responses', first);
    await author.ok('POST', '/api/responses', { questionId, originalTranscript: 'Two.', writeId: 'b' });
    expect(await author.ok('POST', '/api/responses', first)).toMatchObject({ originalTranscript: 'Two.', revision: 2 });
  });

  test('a stale base keeps both texts and lets her choose', async () => {
    const author = await newAuthor();
    const [{ id, revision }] = await tell(author, 'childhood', 'Original.');
    await author.ok('PATCH', `/api/responses/${id}`, { originalTranscript: 'Tablet.', baseRevision: revision });
    const stale = { originalTranscript: 'Phone.', baseRevision: revision, writeId: 'phone' };
    const refusal = await author.refused('PATCH', `/api/responses/${id}`, stale);
    expect(refusal).toMatchObject({ status: 409, code: 'edit_conflict', current: { originalTranscript: 'Tablet.' } });
    expect(await author.refused('PATCH', `/api/responses/${id}`, stale)).toEqual(refusal);
    expect((await keptTexts(id)).toSorted()).toEqual(['Original.', 'Phone.']);

    const chosen = { originalTranscript: 'Phone.', baseRevision: refusal.current.revision };
    expect(await author.ok('PATCH', `/api/responses/${id}`, chosen)).toMatchObject({ originalTranscript: 'Phone.' });
  });

  test('ten different texts at once make one answer and lose none of them', async () => {
    const author = await newAuthor();
    const texts = Array.from({ length: 10 }, (_, index) => `Telling ${index}.`);
    await Promise.all(
      texts.map((originalTranscript) => author.ok('POST', '/api/responses', { questionId, originalTranscript })),
    );
    const [answer, ...others] = await author.ok('GET', '/api/user/responses');
    expect(others).toEqual([]);
    expect([answer.originalTranscript, ...(await keptTexts(answer.id))].toSorted()).toEqual(texts);
  });

  test.each([
    [{ questionId, originalTranscript: ' \n ' }, 400, 'no words'],
    [{ questionId, originalTranscript: 'x'.repeat(100_001) }, 400, '100,000 characters'],
    [{ questionId, originalTranscript: 'x'.repeat(1_100_000) }, 413, 'limit'],
    [{ questionId }, 400, 'originalTranscript is required'],
    [{ questionId, originalTranscript: 'Fine.', recordingDuration: -1 }, 400, 'recordingDuration'],
    [{ questionId: 'nonsense', originalTranscript: 'Fine.' }, 404, 'Question not found'],
    ['{"questionId":', 400, 'not valid JSON'],
  ])('refuses bad input %#, naming the cause', async (body, status, cause) => {
    const refusal = await (await newAuthor()).refused('POST', '/api/responses', body);
    expect(refusal).toMatchObject({ status, message: expect.stringContaining(cause) });
  });

  test('stops at ten million characters in all, but still lets her shorten', async () => {
    const author = await newAuthor();
    const long = Array(50).fill('word '.repeat(20_000).trim());
    const [first] = await tell(author, 'early-childhood', ...long);
    await tell(author, 'later-years', ...long);
    const more = { questionId, originalTranscript: 'x'.repeat(101) };
    expect(await author.refused('POST', '/api/responses', more)).toMatchObject({
      status: 413,
      message: expect.stringContaining('10,000,000'),
    });
    await author.ok('PATCH', `/api/responses/${first.id}`, { originalTranscript: 'Shorter.' });
    await author.ok('POST', '/api/responses', more);
  });
});

describe('a draft', () => {
  test('is offered back, is not progress, and becomes the answer', async () => {
    const author = await newAuthor();
    expect(await author.ok('GET', `/api/responses/draft/${questionId}`)).toBeNull();
    const { id } = await author.ok('POST', '/api/responses/draft', { questionId });
    const words = { originalTranscript: 'We lived by', recordingDuration: 4 };
    await author.ok('PATCH', `/api/responses/${id}/autosave`, { ...words, status: 'recording' });
    expect(await author.ok('POST', '/api/responses/draft', { questionId })).toMatchObject({ id, ...words });
    expect(await author.ok('GET', `/api/responses/draft/${questionId}`)).toMatchObject({ id, ...words });
    expect(await completed(author)).toBe(0);

    await author.ok('PATCH', `/api/responses/${id}/autosave`, {
      originalTranscript: 'We lived by the sea.',
      status: 'complete',
    });
    expect(await completed(author)).toBe(1);
    expect(await author.ok('GET', `/api/responses/draft/${questionId}`)).toBeNull();
  });

  test('that arrives late never overwrites the answer', async () => {
    const author = await newAuthor();
    const [saved] = await tell(author, 'childhood', 'The whole story.');
    const late = { originalTranscript: 'The who', status: 'recording' };
    expect(await author.ok('PATCH', `/api/responses/${saved.id}/autosave`, late)).toEqual(saved);
  });

  test('cannot be completed while blank, and keeps the words that a blank autosave replaces', async () => {
    const author = await newAuthor();
    const { id } = await author.ok('POST', '/api/responses/draft', { questionId });
    const path = `/api/responses/${id}/autosave`;
    await author.ok('PATCH', path, { originalTranscript: 'Ten minutes of talk.' });
    await author.ok('PATCH', path, { originalTranscript: '' });
    expect(await author.refused('PATCH', path, { originalTranscript: '', status: 'complete' })).toMatchObject({
      status: 400,
    });
    expect(await keptTexts(id)).toEqual(['Ten minutes of talk.']);
  });
});

test('a stage takes 50 answers, even when the last ones arrive together', async () => {
  const author = await newAuthor();
  await tell(author, 'childhood', ...Array(49).fill('An answer.'));
  const followUp = env.DB.prepare(
    `insert into questions (author_id, id, stage_id, origin, text, prompt, "order", sources, asked_at)
     values (?, ?, 'childhood', 'follow-up', 'And then?', '', 50, '[]', 0)`,
  );
  const ids = ['a', 'b', 'c', 'd'];
  await env.DB.batch(ids.map((id) => followUp.bind(author.id, id)));
  const replies = await Promise.all(
    ids.map((id) => author.send('POST', '/api/responses', { questionId: id, originalTranscript: 'One more.' })),
  );
  expect(replies.map((reply) => reply.status).toSorted()).toEqual([200, 400, 400, 400]);
  expect(await replies.find((reply) => !reply.ok).json()).toEqual({
    code: 'stage_complete',
    message: 'You have completed this life stage. Maximum of 50 answered questions reached.',
  });
  expect(await completed(author)).toBe(50);
  await author.ok('POST', '/api/responses', { questionId, originalTranscript: 'She can still correct one.' });
});

test('the fixed list remembers what she answered and skipped', async () => {
  const author = await newAuthor('storyteller');
  await tell(author, 'childhood', 'An answer.');
  await author.ok('POST', `/api/questions/${QUESTIONS[1].id}/skip`);
  expect((await author.ok('GET', '/api/life-stages/childhood/questions')).slice(0, 3)).toMatchObject([
    { order: 1, answered: true },
    { order: 2, answered: false, skippedAt: expect.any(String) },
    { order: 3, answered: false, skippedAt: null },
  ]);
});

test('a stage exports as questions and answers', async () => {
  const author = await newAuthor();
  expect(await author.refused('GET', '/api/responses/download/childhood')).toMatchObject({ status: 404 });
  await tell(author, 'childhood', 'Um, in Łódź.');
  const reply = await author.send('GET', '/api/responses/download/childhood');
  expect(reply.headers.get('content-disposition')).toBe('attachment; filename="Childhood_QA.txt"');
  expect(await reply.text()).toContain(`${QUESTIONS[0].question}\n\nUm, in Łódź.`);
});

test('after a week the record of each autosave is swept away, but never words that were replaced', async () => {
  const author = await newAuthor();
  const { id } = await author.ok('POST', '/api/responses/draft', { questionId });
  await author.ok('PATCH', `/api/responses/${id}/autosave`, { originalTranscript: 'We' });
  for (const originalTranscript of ['We ran.', 'We walked.'])
    await author.ok('PATCH', `/api/responses/${id}`, { originalTranscript });
  const rowsAfter = async (days) => {
    await runCron({ ...services, now: () => new Date(Date.now() + days * 86_400_000) });
    return (
      await env.DB.prepare('select kept_text from revisions where answer_id = ? order by revision').bind(id).raw()
    ).flat();
  };
  expect(await rowsAfter(6)).toEqual([null, null, null, 'We ran.']);
  expect(await rowsAfter(8)).toEqual(['We ran.']);
});
