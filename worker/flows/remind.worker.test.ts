import { afterAll, expect, test, vi } from 'vitest';
import { mailTo, newAuthor, services, tell, Visitor } from '../../test/worker/client';
import { runCron } from './cron';

vi.useFakeTimers({ toFake: ['Date'], now: new Date('2031-03-04T10:00Z') });
afterAll(() => vi.useRealTimers());

/** Runs the cron at an hour (UTC), some days from now. */
function cronAt(days, hour) {
  const instant = new Date(Date.now() + days * 86_400_000);
  instant.setUTCHours(hour, 0, 0, 0);
  return runCron({ ...services, now: () => instant });
}

const remindersTo = (author) => mailTo(author.account.email).filter((mail) => mail.subject.startsWith('A question'));

test('a reminder comes once, at her hour, with the question she will find, and one click stops them', async () => {
  const author = await newAuthor('author', { timeZone: 'Asia/Tokyo' });
  await author.ok('PATCH', '/api/user/settings', { notificationTime: '18:00' });
  await tell(author, 'childhood', 'A short answer.');
  await cronAt(2, 8);
  expect(remindersTo(author)).toEqual([]);
  await Promise.all([cronAt(2, 9), cronAt(2, 9)]);
  await author.ok('PATCH', '/api/user/settings', { notificationTime: '20:00' });
  await cronAt(2, 11);

  const [reminder, ...more] = remindersTo(author);
  expect(more).toEqual([]);
  const { question } = await author.ok('POST', '/api/memoir/next-question', {
    conversationId: `${author.id}.childhood`,
  });
  expect(reminder.text).toContain(question.question);
  expect(reminder.headers['List-Unsubscribe-Post']).toBe('List-Unsubscribe=One-Click');

  const path = new URL(reminder.headers['List-Unsubscribe'].slice(1, -1)).pathname;
  await new Visitor().send('GET', path);
  expect(await author.ok('GET', '/api/auth/user')).toMatchObject({ notificationsEnabled: true });
  await new Visitor().ok('POST', path, 'List-Unsubscribe=One-Click', { origin: 'https://mail.test' });
  await cronAt(3, 11);
  expect(remindersTo(author)).toHaveLength(1);
});

test('reminders end when her stages are done', async () => {
  const author = await newAuthor('storyteller');
  await author.ok('PATCH', '/api/user/settings', { dateOfBirth: '2029-01-01' });
  await tell(author, 'early-childhood', ...Array(49).fill('An answer.'));
  await cronAt(5, 9);
  expect(remindersTo(author)).toHaveLength(1);
  await tell(author, 'early-childhood', 'The last answer.');
  await cronAt(6, 9);
  expect(remindersTo(author)).toHaveLength(1);
});
