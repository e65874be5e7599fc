// A relative's recollections. The steward gives them, as a member of her circle. Their words are not made-up ones, so
// the other promises pass over them.
import { env } from 'cloudflare:workers';
import { expect } from 'vitest';
import { sourcesOf, storiesIn, voicesIn } from '../../../schema/book';
import { voiceForm } from '../other-voices';
import { frames } from '../voice';

const OPENING = 'As a relative I recall';
const pick = (list, number) => list[number % list.length];
/** `{id, text, answerId, state}` for each that was sent. One that is gone has no state. */
function sentIn(life) {
  life.voices ??= [];
  return life.voices;
}

const standingIn = (life) =>
  sentIn(life).filter(({ state, answerId }) => state && !life.answers.get(answerId)?.deleted);

/** Holds after any step. */
export async function checkVoices(life, { author }) {
  if (sentIn(life).length === 0) return;
  const [book, received] = await Promise.all([author.ok('GET', '/api/book'), author.ok('GET', '/api/voices')]);
  const states = (voices) => Object.fromEntries(voices.map(({ id, state }) => [id, state]));
  expect(states(received), 'recollections').toEqual(states(standingIn(life)));

  const shown = voicesIn(book);
  const stories = storiesIn(book);
  for (const voice of sentIn(life)) {
    const { id, text, answerId } = voice;
    const isOut = answerId && (life.isHidden(answerId) || book.leftOut.some((one) => one.answerId === answerId));
    const story = stories.findLast((one) => sourcesOf(one).includes(answerId));
    const found = shown.filter((one) => one.id === id);
    if (voice.state !== 'accepted' || isOut) expect(found, 'not to be shown, and in the book').toEqual([]);
    else if (story || !answerId) {
      expect(found, 'accepted, and in the book once').toMatchObject([{ text }]);
      expect(story ? story.voices : book.voices, 'its place').toContain(found[0]);
    }
  }
  const hers = stories.map(({ title, paragraphs }) => [title, paragraphs]);
  expect(JSON.stringify(hers), 'merged into her words').not.toContain(OPENING);
}

/** While another act is under way, the test does not yet know what to believe. */
const check = ({ life, cast, together }) => (together ? undefined : checkVoices(life, cast));

async function decide({ call }, voice, state) {
  if (await call('PATCH', `/api/voices/${voice.id}`, { state }, [404])) voice.state = state;
}

export const VOICE_ACTS = {
  async recollect(scene, [which, how, welcome]) {
    const { life, cast, together } = scene;
    const answer = how % 4 > 0 ? pick(life.standing, which) : undefined;
    const voice = { text: `${OPENING} thing ${sentIn(life).length}.`, answerId: answer?.id, state: 'waiting' };
    const form = await voiceForm({ text: voice.text, answerId: answer?.id, sound: how % 2 ? frames(2) : undefined });
    // Hundreds in an hour would pass the limit.
    await env.DB.exec('delete from throttles');
    const reply = await cast.steward.send('POST', `/api/circles/${cast.author.id}/voices`, ...form);
    const { id } = await reply.json();
    expect(together ? [200, 404] : [!answer || answer.visibility === 'family' ? 200 : 404]).toContain(reply.status);
    if (!reply.ok) return;
    sentIn(life).push(Object.assign(voice, { id }));
    if (welcome % 4 > 0) await decide(scene, voice, 'accepted');
    await check(scene);
  },

  async decideVoice(scene, [which, how]) {
    const voice = pick(standingIn(scene.life), which);
    if (voice) await decide(scene, voice, pick(['accepted', 'declined'], how));
    await check(scene);
  },

  async withdrawVoice(scene, [which]) {
    const { life, cast } = scene;
    const voice = pick(standingIn(life), which);
    if (!voice) return;
    await cast.steward.ok('DELETE', `/api/given-voices/${voice.id}`);
    voice.state = null;
    await check(scene);
  },
};
