// Random sequences of every act. A new act joins test/worker/life/acts.ts, and what it promises joins promises.ts there.

import { env } from 'cloudflare:workers';
import * as fc from 'fast-check';
import { expect, inject, test } from 'vitest';
import { confirmedAuthor, newHelper, newSteward } from '../../test/worker/family';
import { AUTHORS_ACTS, BOOK_ACTS, LONE_ACTS } from '../../test/worker/life/acts';
import { BRING_ACTS } from '../../test/worker/life/bring-acts';
import { COPY_ACTS, checkOrders } from '../../test/worker/life/copy-acts';
import { HELPER_ACTS } from '../../test/worker/life/helper-acts';
import { Life } from '../../test/worker/life/life';
import { PHONE_ACTS } from '../../test/worker/life/phone-acts';
import { checkBook, checkFiles, checkStorage, checkViews } from '../../test/worker/life/promises';
import { checkTranslations, TRANSLATION_ACTS } from '../../test/worker/life/translation-acts';
import { checkVoices, VOICE_ACTS } from '../../test/worker/life/voice-acts';

const NOT_THE_STEWARDS = {
  ...AUTHORS_ACTS,
  ...COPY_ACTS,
  ...BRING_ACTS,
  ...HELPER_ACTS,
  ...VOICE_ACTS,
  ...PHONE_ACTS,
  ...TRANSLATION_ACTS,
};
const ACTS = { ...NOT_THE_STEWARDS, ...BOOK_ACTS, ...LONE_ACTS };
const COMMON = [
  'edit',
  'edit',
  'cut',
  'cut',
  'revise',
  'revise',
  'generate',
  'choosePrivacy',
  'restore',
  'settle',
  'undo',
  'recordAtTheTable',
  'translate',
  'typeTranslation',
];
const TABLES =
  'answers questions tallies stories parts editions edits choices changes relabelings steward_actions usage life_facts life_entries interviews imports voices copy_orders second_languages'.split(
    ' ',
  );

const numbers = fc.tuple(fc.nat(99), fc.nat(99), fc.nat(99));
const act = (kinds) => fc.record({ kind: fc.constantFrom(...kinds), numbers, steward: fc.boolean() });
const by = (steward) => (one) => ({ ...one, steward });
const step = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(act([...Object.keys(ACTS), ...COMMON])) },
  {
    weight: 1,
    arbitrary: fc.tuple(
      act(Object.keys({ ...AUTHORS_ACTS, ...BOOK_ACTS })).map(by(false)),
      act(Object.keys(BOOK_ACTS)).map(by(true)),
    ),
  },
);
const sequence = fc.record({
  told: fc.array(numbers, { minLength: 2, maxLength: 3 }),
  written: fc.boolean(),
  steps: fc.array(step, { minLength: 1, maxLength: inject('steps'), size: 'max' }),
  files: fc.nat(inject('sequences') / 5),
});

function perform(life, cast, { kind, numbers, steward: wanted }, together = false) {
  const steward = wanted && !(kind in NOT_THE_STEWARDS);
  /** The reply, or null if it is one of the refusals that the act may meet. */
  const call = async (method, path, body?, refusals = []) => {
    const reply = await (steward
      ? cast.steward.send(method, cast.steward.forHer(path), body)
      : cast.author.send(method, path, body));
    const text = await reply.text();
    expect([200, ...refusals], `${method} ${path}: ${text}`).toContain(reply.status);
    return reply.ok ? JSON.parse(text) : null;
  };
  return ACTS[kind]({ life, cast, call, steward, author: cast.author, together }, numbers);
}

test('no sequence of acts undoes her work or shows what she has taken back', { timeout: 0 }, async () => {
  const author = await confirmedAuthor();
  const cast = { author, steward: await newSteward(author), helper: await newHelper(author) };
  // Thousands of writes in a minute would pass the limit.
  for (const visitor of Object.values(cast))
    visitor.env = { ...env, WRITE_LIMIT: { limit: () => ({ success: true }) } };

  const holds = fc.asyncProperty(sequence, async ({ told, written, steps, files }) => {
    await env.DB.batch(
      TABLES.map((table) => env.DB.prepare(`delete from ${table} where author_id = ?`).bind(author.id)),
    );
    const life = new Life();
    for (const numbers of told) await perform(life, cast, { kind: 'answer', numbers });
    if (written) await perform(life, cast, { kind: 'generate', numbers: [1] });
    if (told[0][0] % 2) await perform(life, cast, { kind: 'translate', numbers: [1] });
    await checkBook(life, cast, []);
    expect(life.stories[0].paragraphs[0].writer).toBe(written ? 'model' : 'built-in');
    for (const acts of steps) {
      const kinds = acts.map(({ kind }) => kind);
      await Promise.all(acts.map((one) => perform(life, cast, one, acts.length > 1)));
      // At once, an act on a story may come before or after the writer joins it to another.
      if (acts.length > 1 && kinds.includes('move') && kinds.every((kind) => ['move', 'generate'].includes(kind))) {
        for (const answer of life.answers.values()) answer.chapter = null;
      }
      await checkBook(life, cast, kinds);
      await checkViews(life, cast);
      await checkVoices(life, cast);
      await checkTranslations(life, cast);
      await checkOrders(life, cast);
    }
    await checkStorage(life, cast);
    if (files === 0) await checkFiles(life, cast);
  });
  await fc.assert(holds, { seed: inject('seed'), numRuns: inject('sequences') });
});
