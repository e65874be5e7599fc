import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { newAuthor, Visitor } from '../../../test/worker/client';
import { readRows, writeRows } from './rows';
import { requireTable, tablesChildFirst } from './tables';

const write = async (name, rows) => writeRows(env.DB, await requireTable(env.DB, name), rows);
const ticket = (id, more = {}) => ({
  ...{ id, person_id: null, name: 'Rue', email: 'rue@example.com', phone: '007' },
  ...{ subject: 'Help', message: 'Hello', created_at: 1_800_000_000_000, ...more },
});

test('pages are bounded by rows and by bytes, and together hold every row once', async () => {
  const rows = Array.from({ length: 260 }, (_, at) => ticket(`t${at}`, at < 3 ? { message: 'ø'.repeat(300_000) } : {}));
  await write('tickets', rows);
  const table = await requireTable(env.DB, 'tickets');
  const pages = [];
  for (let page = await readRows(env.DB, table, 0); page.next; page = await readRows(env.DB, table, page.next)) {
    pages.push(page.rows);
  }
  expect(pages.map((page) => page.length)).toEqual([2, 200, 58]);
  expect(pages.flat()).toMatchObject(rows);
});

test('every table is read before those it refers to', async () => {
  const order = await tablesChildFirst(env.DB);
  expect(order).toContain('answers');
  for (const [place, name] of order.entries()) {
    for (const parent of (await requireTable(env.DB, name)).parents) {
      expect(order.indexOf(parent.table), name).toBeGreaterThan(place);
    }
  }
});

test('a row whose parent was missed is left out, and none is added twice, even with no key', async () => {
  const { id } = await newAuthor();
  const rows = [id, 'erased'].map((author_id) => ({ author_id, name: 'Rue', action: 'edit', created_at: 1 }));
  expect(await write('steward_actions', rows)).toBe(1);
  expect(await write('steward_actions', rows)).toBe(0);
});

test('mail that was waiting is held back with its letter', async () => {
  const mail = { id: 'held', recipient: 'rue@example.com', kind: 'gift', attempts: 0, due_at: 1, created_at: 1 };
  await write('outbox', [{ ...mail, status: 'waiting', letter: '{}' }]);
  const held = await env.DB.prepare("select status, letter from outbox where id = 'held'").first();
  expect(held).toEqual({ status: 'failed', letter: '{}' });
});

test('an unknown table or column is named', async () => {
  await expect(write('d1_migrations', [{ id: 9 }])).rejects.toThrow('Table d1_migrations not found');
  await expect(write('tickets', [ticket('x', { mood: 'good' })])).rejects.toThrow('no column named mood');
});

test('nothing is read without the operator’s token, or written unless a restore is under way', async () => {
  const operator = { authorization: `Bearer ${env.ADMIN_TOKEN}` };
  expect((await new Visitor().send('GET', '/api/admin/backup/tables/answers')).status).toBe(401);
  const reply = await new Visitor().send(
    'POST',
    '/api/admin/restore/x/tables/tickets',
    { rows: [ticket('y')] },
    operator,
  );
  expect(await reply.json()).toMatchObject({ message: 'No restore of this backup is under way here.' });
});
