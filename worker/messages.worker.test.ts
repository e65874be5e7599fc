import { expect, test, vi } from 'vitest';
import { m } from '#messages';

const made = vi.hoisted(() => []);
vi.mock('#messages', () => ({ m: new Proxy({}, { get: (_, key) => () => String(made.push(key)) }) }));

test('no message is made as the worker loads, when it would be English for everyone', async () => {
  vi.resetModules();
  await import('./index');
  m.our_fault();
  expect(made).toEqual(['our_fault']);
});
