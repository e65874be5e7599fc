import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { Visitor } from '../../test/worker/client';

const operator = { authorization: `Bearer ${env.ADMIN_TOKEN}` };

test.each([
  ['access', /^REMINIS-\w{8}$/],
  ['gift', /^REMINIS-\w{4}-\w{4}$/],
])('an operator issues distinct %s codes', async (kind, form) => {
  const { codes } = await new Visitor().ok('POST', '/api/admin/codes', { plan: 'legacy', kind, count: 200 }, operator);
  expect(new Set(codes.filter((code) => form.test(code))).size).toBe(200);
  expect(await new Visitor().ok('POST', '/api/access-code/verify', { code: codes[199] })).toMatchObject({
    plan: 'legacy',
  });
});

test('an unknown plan is named', async () => {
  const refusal = await new Visitor().refused('POST', '/api/admin/codes', { plan: 'gold' }, operator);
  expect(refusal).toMatchObject({
    status: 400,
    field: 'plan',
    message: expect.stringContaining('storyteller, author, legacy'),
  });
});

test.each(['Bearer ', 'Bearer undefined'])('with no ADMIN_TOKEN set, "%s" is refused', async (authorization) => {
  const visitor = Object.assign(new Visitor(), { env: { ...env, ADMIN_TOKEN: '' } });
  expect(await visitor.refused('POST', '/api/admin/codes', {}, { authorization })).toMatchObject({ status: 401 });
});
