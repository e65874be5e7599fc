import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../../lib/api-error';
import { DraftKeeper } from './draft-keeper';

const answer = (originalTranscript, revision, status = 'recording') => ({ originalTranscript, revision, status });
const conflict = (current) => new ApiError(409, { code: 'edit_conflict', message: '', current });
const noReply = new ApiError(0, { code: 'unreachable', message: '' });

function begin({ canStore = true } = {}) {
  const accept = (status) => vi.fn(async (write) => answer(write.originalTranscript, write.baseRevision + 1, status));
  const server = { autosave: accept('recording'), complete: accept('complete') };
  const device = new Map();
  const store = {
    get: (id) => device.get(id),
    set: (id, value) => device.set(id, value) && canStore,
    remove: (id) => device.delete(id),
  };
  const keeper = new DraftKeeper({ id: 'q' }, server, store);
  keeper.subscribe(() => {});
  return {
    keeper,
    server,
    device,
    nextVisit: () => new DraftKeeper({ id: 'q' }, server, store),
    say: (text) => keeper.change({ text, seconds: 0 }),
  };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('words stay on the device until the server has them, which is tried until it works', async () => {
  const { keeper, server, device, say } = begin();
  server.autosave.mockRejectedValueOnce(noReply);
  say('Bees');
  await vi.advanceTimersByTimeAsync(2000);
  expect(keeper.state).toMatchObject({ kept: 'device', failure: noReply });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(keeper.state).toMatchObject({ kept: 'server', failure: null });
  expect(device.size).toBe(0);
  expect(server.autosave.mock.calls[1][0].writeId).toBe(server.autosave.mock.calls[0][0].writeId);
});

test('a device that will not store her words is not said to have them', () => {
  const { keeper, say } = begin({ canStore: false });
  say('Bees');
  expect(keeper.state.kept).toBe('nowhere');
});

test('someone who never pauses is autosaved all the same', async () => {
  const { server, say } = begin();
  for (let words = 1; words <= 10; words++) {
    say('and '.repeat(words));
    await vi.advanceTimersByTimeAsync(500);
  }
  expect(server.autosave).toHaveBeenCalledTimes(2);
});

test('Done waits for an autosave on its way, and builds on it', async () => {
  const { keeper, server, say } = begin();
  say('Bees');
  void keeper.autosave();
  await keeper.save();
  expect(server.complete.mock.calls[0][0].baseRevision).toBe(1);
});

test('her own earlier words, whose receipt was lost, are no conflict', async () => {
  const { keeper, server, say } = begin();
  server.autosave.mockRejectedValueOnce(noReply);
  say('Wasps');
  await keeper.autosave();
  say('Bees');
  server.complete.mockRejectedValueOnce(conflict(answer('Wasps', 2)));
  expect(await keeper.save()).toEqual(answer('Bees', 3, 'complete'));
});

test('words from elsewhere are never overwritten until she has chosen', async () => {
  const { keeper, server, device, say } = begin();
  server.complete.mockRejectedValueOnce(conflict(answer('Wasps', 2)));
  say('Bees');
  expect(await keeper.save()).toBeNull();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(server.autosave).not.toHaveBeenCalled();
  expect(device.get('q').text).toBe('Bees');
  keeper.settle('Bees');
  expect(await keeper.save()).toEqual(answer('Bees', 3, 'complete'));
});

test.each([
  ['was confirmed', (accept) => accept],
  ['lost its reply', () => () => Promise.reject(noReply)],
])('words thrown away offline, whose autosave %s, are not offered again and leave the server', async (_, reply) => {
  const { keeper, server, device, say, nextVisit } = begin();
  server.autosave.mockImplementationOnce(reply(server.autosave.getMockImplementation())).mockRejectedValueOnce(noReply);
  say('A secret');
  await keeper.leave();
  say('');
  await keeper.leave();

  const later = nextVisit();
  expect(later.resume(answer('A secret', 1))).toBe(false);
  server.autosave.mockImplementation(async ({ originalTranscript, baseRevision }) => {
    if (baseRevision !== 1) throw conflict(answer('A secret', 1));
    return answer(originalTranscript, 2);
  });
  await later.leave();
  expect(await server.autosave.mock.results.at(-1).value).toEqual(answer('', 2));
  expect(device.size).toBe(0);
});

test('throwing her words away never takes those written since on another device', async () => {
  const { keeper, server, device, say } = begin();
  say('A secret');
  await keeper.leave();
  say('');
  server.autosave.mockRejectedValueOnce(conflict(answer('Bees', 2)));
  await keeper.leave();
  expect([server.autosave.mock.calls.length, device.size, keeper.state.conflict]).toEqual([2, 0, null]);
});
