import { Hono, type MiddlewareHandler } from 'hono';
import { z } from 'zod';
import { allow } from '../../accounts/allow';
import { commit } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import { jsonBody, parseInput } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { newId } from '../../platform/tokens';
import { recordAction } from '../actions';
import { beginRestore, isRestoring, RESTORE_MARK, requireRestore } from './restoring';
import { PAGE_ROWS, readRows, writeRows } from './rows';
import { appliedMigrations, requireTable, tablesChildFirst } from './tables';

/** Room for a full page that ends in D1's longest row, with every character escaped. */
const MAX_PAGE_BYTES = 20_000_000;

const place = z.object({ after: z.coerce.number().int().default(0) });
const fileName = z.object({ key: z.string().min(1).max(1024) });
const fileCopy = fileName.extend({ sha256: z.hash('sha256') });
const newRestore = z.object({ id: z.string().regex(/^[\w-]{1,64}$/), migrations: z.array(z.string()) });
const row = z
  .record(z.string(), z.union([z.string(), z.number(), z.null()]))
  .refine((values) => Object.keys(values).length > 0, 'A row has no values.');
const page = z.object({ rows: z.array(row).min(1).max(PAGE_ROWS) });

/** Keeps these routes from writing to a site that is in use. */
const whileRestoring: MiddlewareHandler<AppEnv> = async (c, next) => {
  await requireRestore(c.var.services, c.req.param('id') ?? '');
  await next();
};

export const backupRoutes = new Hono<AppEnv>()
  .post('/admin/backup', allow('operator'), async (c) => {
    const { services } = c.var;
    if (await isRestoring(services)) {
      throw new Refusal('already_done', 'A restore is unfinished here. Finish it before making a backup.');
    }
    const id = newId();
    await commit(services.db, [recordAction(services, 'backup', id)]);
    return c.json({ id, migrations: await appliedMigrations(c.env.DB), tables: await tablesChildFirst(c.env.DB) });
  })
  .get('/admin/backup/tables/:table', allow('operator'), async (c) => {
    const { after } = parseInput(place, c.req.query());
    return c.json(await readRows(c.env.DB, await requireTable(c.env.DB, c.req.param('table')), after));
  })
  .get('/admin/backup/files', allow('operator'), async (c) => {
    const listed = await c.var.services.files.list({ cursor: c.req.query('cursor') || undefined });
    return c.json({ keys: listed.objects.map(({ key }) => key), next: listed.truncated ? listed.cursor : null });
  })
  .get('/admin/backup/file', allow('operator'), async (c) => {
    const file = await c.var.services.files.get(parseInput(fileName, c.req.query()).key);
    if (!file) throw notFound('File');
    return c.body(file.body, 200, { 'content-type': 'application/octet-stream', 'x-file-size': String(file.size) });
  })
  .post('/admin/restore', allow('operator'), jsonBody(newRestore), async (c) => {
    const { services } = c.var;
    const { id, migrations } = c.req.valid('json');
    const applied = await appliedMigrations(c.env.DB);
    const missing = migrations.filter((name) => !applied.includes(name));
    if (missing.length > 0) {
      const message = `This backup is from a newer Reminis. Update this site first: it lacks ${missing.join(', ')}.`;
      throw new Refusal('invalid_input', message);
    }
    await beginRestore(services, id);
    await commit(services.db, [recordAction(services, 'restore', id, 'started')]);
    return c.json({ tables: (await tablesChildFirst(c.env.DB)).reverse() });
  })
  .post(
    '/admin/restore/:id/tables/:table',
    allow('operator'),
    whileRestoring,
    jsonBody(page, MAX_PAGE_BYTES),
    async (c) => {
      const table = await requireTable(c.env.DB, c.req.param('table'));
      return c.json({ added: await writeRows(c.env.DB, table, c.req.valid('json').rows) });
    },
  )
  .put('/admin/restore/:id/file', allow('operator'), whileRestoring, async (c) => {
    const { key, sha256 } = parseInput(fileCopy, c.req.query());
    if (!c.req.header('content-length')) throw new Refusal('invalid_input', 'A file needs a Content-Length.');
    await c.var.services.files.put(key, c.req.raw.body ?? '', { sha256 });
    return c.json({ kept: true });
  })
  .post('/admin/restore/:id/finish', allow('operator'), whileRestoring, async (c) => {
    const { services } = c.var;
    await commit(services.db, [recordAction(services, 'restore', c.req.param('id'), 'finished')]);
    await services.files.delete(RESTORE_MARK);
    return c.json({ finished: true });
  });
