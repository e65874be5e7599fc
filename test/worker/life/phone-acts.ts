// Telling a story by telephone.
import { env } from 'cloudflare:workers';
import { expect } from 'vitest';
import { anotherDevice } from '../client';
import { connectExchange, HER_NUMBER } from '../phone';
import { wordsIn } from './life';

/** Runs `talk` on a call that has come to its first question, which is her family's. */
async function onCall({ author, helper }, dialled, talk) {
  await env.DB.exec('delete from throttles; delete from calls');
  const { twilio, voice, connect, disconnect } = connectExchange({ WRITE_LIMIT: author.env.WRITE_LIMIT });
  try {
    const she = connect(await anotherDevice(author));
    await she.ok('PUT', '/api/phone', { phoneNumber: HER_NUMBER, days: [], hour: 10 });
    // Her own acts count on the bank's questions being free.
    await helper.ok('POST', `/api/circles/${author.id}/questions`, { question: 'What else do you remember?' });
    if (dialled) await she.ok('POST', '/api/phone/calls');
    const call = await (dialled ? twilio.calls[0].pickUp() : twilio.ringFrom(HER_NUMBER));
    await talk({ call: await call.press('1'), she, twilio, voice });
  } finally {
    disconnect();
  }
}

async function tellOne(life, { call, twilio, voice }, kind) {
  const owners = [];
  const text = life.newSentence(owners, kind);
  twilio.repeats = kind % 2 === 1;
  await call.speak(voice(text), '#');
  const id = await env.DB.prepare('select answer_id from call_turns where number = 1').first('answer_id');
  owners.push(id);
  life.answers.set(id, { id, paragraphs: [[text]], visibility: 'family', chapter: null });
  return { id, text };
}

export const PHONE_ACTS = {
  beRung: ({ life, cast }, [kind]) =>
    onCall(cast, true, async (on) => {
      await tellOne(life, on, kind);
      await (await on.call.press('2')).press('3');
      const isShared = (id) => !life.isHidden(id) && life.answers.get(id).visibility === 'family';
      const unshared = wordsIn(on.call.said.join(' ')).filter((word) => !life.words.get(word).owners.some(isShared));
      expect(unshared, 'not shared, and said on a call').toEqual([]);
    }),

  ringIn: ({ life, cast }, [kind]) =>
    onCall(cast, false, async (on) => {
      const { id, text } = await tellOne(life, on, kind);
      await on.call.press('3');
      expect(wordsIn(on.call.said.join(' ')), 'said to a caller').toEqual([]);
      expect(JSON.stringify(await on.she.ok('GET', '/api/book')), 'not accepted').not.toContain(wordsIn(text)[0]);
      await on.she.ok('POST', `/api/phone/held/${id}`);
    }),
};
