import { QueryObserver } from '@tanstack/react-query';
import { afterEach, expect, test } from 'vitest';
import { queryClient, refresh, showChange } from './query-client';

const queryKey = ['editions'];

/** A screen whose first read has its reply made, and is still waiting for it. */
function screenWithSlowRead(server) {
  const slow = Promise.withResolvers();
  let reads = 0;
  const queryFn = () => {
    const reply = [...server];
    return reads++ === 0 ? slow.promise.then(() => reply) : reply;
  };
  const leave = new QueryObserver(queryClient, { queryKey, queryFn }).subscribe(() => {});
  const arrive = async () => {
    slow.resolve();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { leave, arrive, comeBack: () => queryClient.fetchQuery({ queryKey, queryFn }) };
}

afterEach(() => queryClient.clear());

test('a change made while the screen was first loading is shown', async () => {
  const server = [];
  const screen = screenWithSlowRead(server);
  server.push(1);
  await Promise.all([refresh(queryKey), screen.arrive()]);
  expect(queryClient.getQueryData(queryKey)).toEqual([1]);
});

test('a screen that she left while it loaded shows a later change when she comes back', async () => {
  const server = [];
  const screen = screenWithSlowRead(server);
  screen.leave();
  server.push(1);
  await refresh(queryKey);
  await screen.arrive();
  expect(await screen.comeBack()).toEqual([1]);
});

test('an older read does not undo a change that is already shown', async () => {
  const screen = screenWithSlowRead([]);
  await showChange(queryKey, [1]);
  await screen.arrive();
  expect(queryClient.getQueryData(queryKey)).toEqual([1]);
});
