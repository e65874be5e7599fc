import { expect, test } from 'vitest';
import { anotherDevice, mailTo, newAuthor, services, tell, Visitor } from '../../test/worker/client';
import { frames, newTake } from '../../test/worker/voice';
import { runCron } from './cron';

const LIMITED = { status: 403, code: 'link_limited' };

async function reminderToken(author) {
  const morning = new Date(Date.now() + 2 * 86_400_000);
  morning.setUTCHours(9, 0, 0, 0);
  await runCron({ ...services, now: () => morning });
  return mailTo(author.account.email)[0].text.match(/sign-in\?token=(\w+)/)[1];
}

const takeFor = (author, questionId) => ({ authorId: author.id, questionId, startedAt: Date.now() });

test("a reminder's button opens her question once, and again only in the same browser", async () => {
  const author = await newAuthor();
  const token = await reminderToken(author);
  const phone = new Visitor();
  for (let press = 0; press < 2; press++) {
    expect(await phone.ok('GET', `/api/sign-in/${token}`)).toMatchObject({ state: 'good' });
    expect(await phone.ok('POST', '/api/sign-in', { token })).toMatchObject({
      account: { scope: 'answer', emailConfirmed: false, hasPassword: true },
      next: expect.stringMatching(/^\/\?stage=\w/),
    });
  }
  await new Visitor().refused('POST', '/api/sign-in', { token });
  await author.ok('GET', '/api/user/responses');
  phone.cookie = phone.cookie.replace('answer-', '');
  expect(await phone.refused('GET', '/api/user/responses')).toMatchObject({ status: 401 });
});

test('a reminder leaves her full session as it is, and does not do for a password', async () => {
  const author = await newAuthor();
  const { account } = await author.ok('POST', '/api/sign-in', { token: await reminderToken(author) });
  expect(account.scope).toBe('full');
  await author.ok('GET', '/api/user/responses');
  expect(await author.refused('POST', '/api/user/export', {})).toMatchObject({ code: 'proof_needed' });
});

test('its session can draft and answer, repeat a save, and send the sound late', async () => {
  const author = await newAuthor();
  const phone = await anotherDevice(author, 'answer');
  const conversationId = (await phone.ok('POST', '/api/memoir/start', { stageId: 'childhood' })).conversation.id;
  const questionId = (await phone.ok('POST', '/api/memoir/next-question', { conversationId })).question.id;
  const { id } = await phone.ok('POST', '/api/responses/draft', { questionId });
  await phone.ok('PATCH', `/api/responses/${id}/autosave`, { originalTranscript: 'We kept' });
  const done = { conversationId, questionId, responseText: ' We kept  bees. ', writeId: 'done' };
  const saved = await phone.ok('POST', '/api/memoir/respond', done);
  expect(await phone.ok('POST', '/api/memoir/respond', done)).toEqual(saved);
  const take = `/api/takes/${crypto.randomUUID()}`;
  await phone.ok('PUT', take, takeFor(author, questionId));
  await phone.ok('POST', `${take}/hand-over`, { shown: '', done: true });
  expect(await phone.ok('GET', '/api/photos')).toEqual([]);

  expect(await phone.refused('DELETE', take)).toMatchObject(LIMITED);
  expect(await phone.refused('POST', '/api/responses', { questionId, originalTranscript: 'Wasps.' })).toMatchObject(
    LIMITED,
  );
  await author.ok('PATCH', `/api/responses/${id}`, { originalTranscript: 'A secret added later.' });
  expect(await phone.refused('POST', '/api/memoir/respond', done)).toMatchObject(LIMITED);
});

test('its session can neither read nor change what is finished', async () => {
  const author = await newAuthor();
  const [story] = await tell(author, 'childhood', 'A secret.');
  const { id, questionId } = story;
  const take = `/api/takes/${crypto.randomUUID()}`;
  await author.ok('PUT', take, takeFor(author, questionId));
  await author.ok('PUT', `${take}/sound/0`, frames(1));
  const draft = await newTake(author, { question: 1 });
  await draft.sound(0, frames(1));
  const phone = await anotherDevice(author, 'answer');
  expect(await phone.ok('GET', '/api/recordings')).toMatchObject([{ answerId: draft.answerId }]);
  expect((await phone.send('GET', `/api/responses/${draft.answerId}/recording`)).status).toBe(200);
  const words = { questionId, originalTranscript: 'Other words.' };
  const reads = [
    'user/responses',
    'responses/download/childhood',
    `responses/${id}/recording`,
    'autobiography',
    'user/avoided-topics',
    'photos/any/small',
  ];
  for (const [method, path, body] of [
    ...reads.map((read) => ['GET', `/api/${read}`]),
    ['POST', '/api/responses/draft', { questionId }],
    ['POST', '/api/responses', words],
    ['POST', '/api/responses', { ...words, baseRevision: 0 }],
    ['POST', '/api/responses', { questionId, originalTranscript: 'A secret.' }],
    ['POST', '/api/memoir/respond', { conversationId: `${author.id}.childhood`, questionId, responseText: 'Other.' }],
    ['PATCH', `/api/responses/${id}/autosave`, { ...words, questionId: 'another' }],
    ['PATCH', `/api/responses/${id}`, words],
    ['DELETE', `/api/responses/${id}`],
    ['PUT', `/api/takes/${crypto.randomUUID()}`, takeFor(author, questionId)],
    ['POST', `${take}/hand-over`, { shown: 'A secret.', done: true }],
    ['DELETE', take],
    ['PATCH', '/api/user/settings', { firstName: 'Eve' }],
    ['POST', '/api/user/delete', { password: author.account.password }],
  ]) {
    expect(await phone.refused(method, path, body), `${method} ${path}`).toMatchObject(LIMITED);
  }
  expect(await phone.ok('GET', `/api/responses/draft/${questionId}`)).toBeNull();
  expect(await author.ok('GET', '/api/user/responses')).toEqual([story]);
});
