import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_SOUND_PIECE_BYTES } from '../../schema/voice';
import { newAuthor } from '../../test/worker/client';
import { rowsHolding } from '../../test/worker/rows';
import { frames, newSpeaker, newTake, wav } from '../../test/worker/voice';
import { silence } from './mp3';

const joined = (...parts) => new Uint8Array(Buffer.concat(parts));

test('pieces in any order, repeated or overlapping, give the same recording', async () => {
  const author = await newAuthor();
  const cuts = fc.uniqueArray(fc.integer({ min: 1, max: 19 }), { maxLength: 5 });
  const extras = fc.array(fc.tuple(fc.nat(15), fc.integer({ min: 1, max: 5 })), { maxLength: 3 });
  const arrivals = fc.tuple(cuts, extras).chain(([inner, others]) => {
    const edges = [0, ...inner.toSorted((a, b) => a - b), 20];
    const pieces = edges.slice(1).map((end, index) => [edges[index], end - edges[index]]);
    const all = [...pieces, pieces[0], ...others];
    return fc.shuffledSubarray(all, { minLength: all.length });
  });
  let question = 0;
  const property = fc.asyncProperty(arrivals, async (pieces) => {
    const take = await newTake(author, { question: question++ });
    for (const [start, count] of pieces) await take.sound(start, frames(count, start + 1));
    expect(await take.heard()).toEqual(frames(20));
    await Promise.all([take.handOver(), take.handOver()]);
    expect(await take.heard()).toEqual(frames(20));
    expect(await take.files()).toHaveLength(1);
  });
  await fc.assert(property, { seed: 4, numRuns: 10, endOnFailure: true });
});

test('a missing piece is silence until it comes, even after the hand-over', async () => {
  const take = await newTake(await newAuthor());
  await take.sound(0, frames(2));
  await take.sound(4, frames(1, 5));
  await take.handOver();
  const before = await take.play();
  expect(await before.bytes()).toEqual(joined(frames(2), silence(0, 288), frames(1, 5)));
  await take.sound(2, frames(2, 3));
  const after = await take.play({ 'if-none-match': before.headers.get('etag') });
  expect(await after.bytes()).toEqual(frames(5));
});

test('takes play in the order spoken, and any range of them can be asked for', async () => {
  const author = await newAuthor();
  const second = await newTake(author, { startedAt: 2 });
  const first = await newTake(author, { startedAt: 1 });
  await second.sound(0, frames(2, 4));
  await first.sound(0, frames(3));
  for (const [range, start, end] of [
    ['0-1', 0, 2],
    ['400-500', 400, 501],
    ['700-', 700, 720],
    ['-10', 710, 720],
    ['5-9999', 5, 720],
  ]) {
    const reply = await first.play({ range: `bytes=${range}` });
    expect([reply.status, reply.headers.get('content-range')]).toEqual([206, `bytes ${start}-${end - 1}/720`]);
    expect(await reply.bytes()).toEqual(frames(5).slice(start, end));
  }
  const beyond = await first.play({ range: 'bytes=720-' });
  expect([beyond.status, beyond.headers.get('content-range')]).toEqual([416, 'bytes */720']);
  expect((await first.play({ 'if-none-match': beyond.headers.get('etag') })).status).toBe(304);
  expect(await (await first.play({ range: 'bytes=0-1', 'if-range': '"old"' })).bytes()).toEqual(frames(5));
  expect(await author.ok('GET', '/api/recordings')).toMatchObject([
    {
      answerId: first.answerId,
      status: 'recording',
      stageId: 'childhood',
      seconds: 0.12,
      takeIds: [first.id, second.id],
    },
  ]);
});

test('an empty, non-audio or oversized upload is refused with its cause, and nothing is stored', async () => {
  const author = await newAuthor();
  const take = await newTake(author);
  for (const [place, body, status, cause] of [
    ['sound/0', '', 400, 'empty'],
    ['sound/0', 'x'.repeat(144), 400, 'MP3'],
    ['sound/0', frames(2).slice(0, 200), 400, 'whole'],
    ['sound/7', frames(1), 400, 'multiple of 144'],
    ['sound/-144', frames(1), 400, 'whole number'],
    ['sound/0', silence(0, MAX_SOUND_PIECE_BYTES + 144), 413, '60 seconds'],
    ['phrases/0?end=9', '', 400, 'empty'],
    ['phrases/0?end=9', frames(1), 400, 'WAV'],
    ['phrases/0?end=9', wav({ rate: 8000 }), 400, '16 kHz'],
    ['phrases/0?end=9', wav({ seconds: 31 }), 413, '30 seconds'],
    ['phrases/9?end=9', wav(), 400, 'end after'],
    ['phrases/0', wav(), 400, 'end is required'],
  ]) {
    expect(await author.refused('PUT', `${take.path}/${place}`, body)).toMatchObject({
      status,
      message: expect.stringContaining(cause),
    });
  }
  expect(await take.files()).toEqual([]);
});

test('an answer’s takes share 60 minutes, and one that ran over can still be handed over', async () => {
  const author = await newAuthor();
  await (await newTake(author)).sound(149_998, frames(1));
  const take = await newTake(author);
  await take.sound(0, frames(1));
  expect(await author.refused('PUT', `${take.path}/sound/144`, frames(1))).toMatchObject({
    status: 413,
    message: expect.stringContaining('60 minutes'),
  });
  await take.handOver();
  expect(await author.ok('GET', '/api/recordings')).toMatchObject([{ seconds: 3600 }]);
});

test('a take left on a shared tablet never reaches another account', async () => {
  const [hers, his] = [await newAuthor(), await newAuthor()];
  const take = await newTake(hers);
  await take.sound(0, frames(1));
  const details = { questionId: take.questionId, startedAt: 1, authorId: hers.id };
  expect(await his.refused('PUT', take.path, details)).toMatchObject({ status: 401, code: 'signed_out' });
  await (await newTake(his, { id: take.id })).sound(0, frames(1, 9));
  expect(await take.heard()).toEqual(frames(1));
});

test('throwing away a take, or deleting its answer, leaves no sound or phrase', async () => {
  const author = await newSpeaker(() => Promise.reject(new Error('3040: busy')));
  const [first, second] = [await newTake(author), await newTake(author)];
  for (const take of [first, second]) await Promise.all([take.sound(0, frames(1)), take.phrase(0)]);
  await author.ok('DELETE', first.path);
  expect([await first.files(), await rowsHolding(first.id)]).toEqual([[], []]);
  expect(await second.files()).toHaveLength(2);
  await author.ok('DELETE', `/api/responses/${second.answerId}`);
  expect([await second.files(), await rowsHolding(second.id)]).toEqual([[], []]);
});

test('her export holds her recordings and what was heard in them', async () => {
  const author = await newSpeaker(async () => ({ text: 'We kept bees.' }));
  const take = await newTake(author);
  await Promise.all([take.sound(0, frames(3)), take.phrase(0)]);
  const zip = Buffer.from(
    await (await author.send('POST', '/api/user/export', { password: author.account.password })).bytes(),
  );
  expect(zip.includes(Buffer.from(frames(3)))).toBe(true);
  expect(zip.includes('We kept bees.')).toBe(true);
});
