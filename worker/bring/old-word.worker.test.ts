import { expect, test } from 'vitest';
import { MAX_OLD_WORD_BYTES } from '../../schema/old-word';
import { newAuthor } from '../../test/worker/client';

test.each([
  ['nothing', new Uint8Array(), 400, /damaged/],
  ['a zip', new TextEncoder().encode('PK\x03\x04'.repeat(500)), 400, /damaged/],
  ['too much', new Uint8Array(MAX_OLD_WORD_BYTES + 1), 413, /larger than 12 MB.*\.docx/],
])('%s sent as a .doc is refused with the way out', async (_, bytes, status, reason) => {
  const reply = await (await newAuthor()).send('POST', '/api/imports/old-word', bytes);
  expect([reply.status, (await reply.json()).message]).toEqual([status, expect.stringMatching(reason)]);
});
