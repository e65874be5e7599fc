import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { anotherDevice, authorWithWholeLife, newAuthor, tell, Visitor, writeBook } from '../../test/worker/client';
import { confirmedAuthor } from '../../test/worker/family';
import { Operator } from '../../test/worker/operator';
import { rowsHolding } from '../../test/worker/rows';

const filesOf = async (author) => (await env.FILES.list({ prefix: `authors/${author.id}/` })).objects;

test('deleting an answer withdraws all that was made from it, and keeps her reply to its follow-up', async () => {
  const author = await authorWithWholeLife();
  const conversationId = `${author.id}.childhood`;
  const next = async () => (await author.ok('POST', '/api/memoir/next-question', { conversationId })).question;
  const respond = (question, responseText) =>
    author.ok('POST', '/api/memoir/respond', { conversationId, questionId: question.id, responseText });
  const regretted = await respond(
    await next(),
    'My sister Philippa and I used to walk down to the river every morning before school, and she taught me how to whistle through a blade of grass while we waited for the boat.',
  );
  const followUp = await next();
  expect(followUp.question).toContain('Philippa');
  await respond(followUp, 'Yes, always.');
  expect((await writeBook(author)).autobiography).toContain(followUp.question);
  await (await author.send('POST', '/api/autobiography/download/word')).arrayBuffer();

  await author.ok('DELETE', `/api/responses/${regretted.id}`);
  expect((await rowsHolding(author.id)).filter((row) => /philippa/i.test(row))).toEqual([]);
  expect((await filesOf(author)).filter((file) => file.key.endsWith('.docx'))).toEqual([]);
  const { autobiography } = await author.ok('GET', '/api/autobiography');
  expect(autobiography).not.toContain('Philippa');
  expect(autobiography).toContain('Yes, always.');
  expect((await author.ok('GET', '/api/user/progress'))[1].progress.completedQuestions).toBe(26);
  expect(await author.refused('DELETE', `/api/responses/${regretted.id}`)).toMatchObject({ status: 404 });
});

test('her export needs her password, and holds her drafts and replaced words but no secret', async () => {
  const author = await newAuthor();
  const [answer] = await tell(author, 'childhood', 'The first wording.');
  await author.ok('PATCH', `/api/responses/${answer.id}`, { originalTranscript: 'The second wording.' });
  const draft = await author.ok('POST', '/api/responses/draft', { questionId: 'later-years.home-now' });
  await author.ok('PATCH', `/api/responses/${draft.id}/autosave`, { originalTranscript: 'Half a thought' });
  const ticket = await author.ok('POST', '/api/support/ticket', {
    ...author.account,
    name: 'Ada',
    phone: '555',
    subject: 'Other',
    message: 'Help.',
  });
  await new Operator().ok('POST', `/api/admin/tickets/${ticket.id}/reply`, { message: 'Gladly.' });

  expect(await author.refused('POST', '/api/user/export', { password: 'a guess' })).toMatchObject({
    code: 'wrong_password',
  });
  // The ZIP's entries are stored, not compressed.
  const zip = new TextDecoder().decode(
    await (await author.send('POST', '/api/user/export', author.account)).arrayBuffer(),
  );
  for (const text of ['The first wording.', 'The second wording.', 'Half a thought', 'Gladly.', author.account.email]) {
    expect(zip).toContain(text);
  }
  expect(zip).not.toContain('scrypt');
});

test('deleting her account leaves nothing of hers in D1, KV or R2, and her code stays spent', async () => {
  const [author, other] = [await confirmedAuthor('author', { firstName: 'Wilhelmina' }), await newAuthor()];
  const { email } = author.account;
  const phone = await anotherDevice(author);
  await tell(author, 'childhood', 'My uncle Bartholomew kept pigeons on the roof.');
  await tell(other, 'childhood', 'This is someone else’s.');
  await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood` });
  await (await author.send('POST', '/api/autobiography/download/word')).arrayBuffer();
  const ticket = { name: 'Wilhelmina', email, phone: '555', subject: 'Other', message: 'Hello' };
  const mailDown = Object.assign(new Visitor(), { env: { ...env, MAIL_FROM: '' } });
  await mailDown.ok('POST', '/api/support/ticket', ticket);
  expect(await filesOf(author)).not.toEqual([]);
  const others = await rowsHolding(other.id);

  await author.refused('POST', '/api/user/delete', { password: 'a guess' });
  await author.ok('POST', '/api/user/delete', author.account);

  for (const trace of [author.id, email, 'Wilhelmina', 'Bartholomew']) expect(await rowsHolding(trace)).toEqual([]);
  expect(await filesOf(author)).toEqual([]);
  const sessions = await Promise.all((await env.SESSIONS.list()).keys.map(({ name }) => env.SESSIONS.get(name)));
  expect(sessions).not.toContain(author.id);
  expect(await phone.refused('GET', '/api/auth/user')).toMatchObject({ status: 401 });
  expect(await rowsHolding(other.id)).toEqual(others);
  expect(
    await new Visitor().refused('POST', '/api/access-code/verify', { code: author.account.accessCode }),
  ).toMatchObject({ code: 'code_used' });
});
