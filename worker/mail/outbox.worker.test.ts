import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { mailTo, services, Visitor } from '../../test/worker/client';
import { rowsHolding } from '../../test/worker/rows';
import { deliverMail, queueMail } from './outbox';

const rowFor = (to) => env.DB.prepare('select * from outbox where recipient = ?').bind(to).first();
const queue = (to, letter = {}) =>
  queueMail(services, { to, kind: 'test', subject: 'Hello', blocks: [{ code: `secret-for-${to}` }], ...letter });
const hoursLater = (hours) => () => new Date(Date.now() + hours * 3_600_000);
/** The binding cannot be made to fail, so this throws as it is documented to. */
const failing = (code) => ({ send: () => Promise.reject(Object.assign(new Error('refused'), { code })) });

test('a letter goes once though two runs want it, and its secret leaves the outbox', async () => {
  await queue('once@example.com');
  await Promise.all([deliverMail(services), deliverMail(services)]);
  expect(mailTo('once@example.com')).toHaveLength(1);
  expect(await rowsHolding('secret-for-once')).toEqual([]);
  expect(await new Visitor().ok('GET', '/api/dev/mailbox')).toEqual([
    { to: 'once@example.com', subject: 'Hello', text: 'secret-for-once@example.com' },
  ]);
});

test('a passing failure is tried again later, not at once', async () => {
  await queue('later@example.com');
  await deliverMail({ ...services, email: failing('E_RATE_LIMIT_EXCEEDED') });
  await deliverMail(services);
  expect(mailTo('later@example.com')).toEqual([]);
  await deliverMail({ ...services, now: hoursLater(1) });
  expect(mailTo('later@example.com')).toHaveLength(1);
});

test.each([
  ['E_SENDER_NOT_VERIFIED', 1],
  ['E_RECIPIENT_SUPPRESSED', 9],
  ['E_INTERNAL_SERVER_ERROR', 9],
])('after %s it is kept for the operator, having been tried %i times', async (code, attempts) => {
  const to = `${code}@example.com`;
  await queue(to);
  for (let day = 0; day < 12; day++)
    await deliverMail({ ...services, email: failing(code), now: hoursLater(day * 25) });
  expect(await rowFor(to)).toMatchObject({ status: 'failed', last_error: code, attempts, letter: expect.any(String) });
});

test('with no sender set, it waits and says why', async () => {
  await queue('unset@example.com');
  await deliverMail({ ...services, config: { ...services.config, MAIL_FROM: undefined } });
  expect(await rowFor('unset@example.com')).toMatchObject({
    status: 'waiting',
    last_error: expect.stringContaining('MAIL_FROM'),
  });
});

test('a ticket brings a receipt and a copy, in which her text stays text', async () => {
  const ticket = {
    name: 'Ada\r\nBcc: thief@example.com',
    email: ' Ada@Example.com',
    phone: '555 0100',
    subject: 'Technical issues',
    message: '<img src=x onerror=alert(1)>\nSecond line',
  };
  const { id } = await new Visitor().ok('POST', '/api/support/ticket', ticket);
  expect(mailTo('ada@example.com')).toMatchObject([{ text: expect.stringContaining(id) }]);
  const [copy] = mailTo(env.SUPPORT_EMAIL);
  expect(copy.subject).toBe('Support: Technical issues (Ada Bcc: thief@example.com)');
  expect(copy.html).toContain('&lt;img src=x onerror=alert(1)&gt;<br>Second line');
  expect(copy.text).toContain('> <img src=x onerror=alert(1)>\n> Second line');
  const page = await new Visitor().send('GET', '/api/dev/mailbox', undefined, { accept: 'text/html' });
  expect(await page.text()).toContain('&lt;img src=x');

  for (const field of Object.keys(ticket)) {
    expect(await new Visitor().refused('POST', '/api/support/ticket', { ...ticket, [field]: ' ' })).toMatchObject({
      status: 400,
      field,
    });
  }
});
