import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { newAuthor, services, tell, Visitor } from '../../../test/worker/client';
import { frames, newTake } from '../../../test/worker/voice';
import { listeningLinks } from './links';

async function withTwoRecordings() {
  const author = await newAuthor();
  const ids = [];
  for (const question of [0, 1]) {
    const take = await newTake(author, { question });
    await take.sound(0, frames(2, 10 * (question + 1)));
    await take.type('We kept hens.', 'complete');
    ids.push(take.answerId);
  }
  await tell(author, 'childhood', 'This one was typed.');
  const links = async () => {
    const byAnswer = await listeningLinks(services, author.id);
    return ids.map((id) => byAnswer.get(id));
  };
  return { author, ids, links };
}

/** What someone who is not signed in hears, or null. */
async function heard(url) {
  const path = `/api/listen/${new URL(url).searchParams.get('t')}`;
  const [about, sound] = [await new Visitor().send('GET', path), await new Visitor().send('GET', `${path}/recording`)];
  expect(about.status).toBe(sound.status);
  return sound.status === 404 ? null : sound.bytes();
}

test('there are no links until she asks, and then each recording keeps its own', async () => {
  const { author, links } = await withTwoRecordings();
  expect(await author.ok('GET', '/api/listening')).toEqual({ on: false, links: [] });
  await author.ok('PUT', '/api/listening');
  const [first, atOnce] = await Promise.all([links(), links()]);
  await author.ok('PUT', '/api/listening');
  expect([atOnce, await links()]).toEqual([first, first]);
  expect(first[0]).toMatch(/^https?:\/\/[^/]+\/listen\?t=[0-9a-f]{40}$/);
  expect(await Promise.all(first.map(heard))).toEqual([frames(2, 10), frames(2, 20)]);
  expect((await author.ok('GET', '/api/listening')).links).toHaveLength(2);
});

test('a revoked link stays dead, and its story has none until she asks for a new one', async () => {
  const { author, ids, links } = await withTwoRecordings();
  await author.ok('PUT', '/api/listening');
  const [revoked, kept] = await links();
  await author.ok('DELETE', `/api/listening/${ids[0]}`);
  expect((await (await newAuthor()).refused('DELETE', `/api/listening/${ids[1]}`)).status).toBe(404);
  expect(await links()).toEqual([undefined, kept]);
  for (const id of ids) await author.ok('PUT', `/api/listening/${id}`);
  const [renewed] = await links();
  expect(await Promise.all([revoked, renewed, kept].map(heard))).toEqual([null, frames(2, 10), frames(2, 20)]);
});

test('turning listening off and on again revives nothing', async () => {
  const { author, ids, links } = await withTwoRecordings();
  await author.ok('PUT', '/api/listening');
  const old = await links();
  await author.ok('DELETE', `/api/listening/${ids[0]}`);
  await author.ok('DELETE', '/api/listening');
  expect(await links()).toEqual([undefined, undefined]);
  await author.ok('PUT', '/api/listening');
  const [none, fresh] = await links();
  expect(none).toBeUndefined();
  expect(await Promise.all([...old, fresh].map(heard))).toEqual([null, null, frames(2, 20)]);
});

test('a private or deleted answer does not play', async () => {
  const { author, ids, links } = await withTwoRecordings();
  await author.ok('PUT', '/api/listening');
  const printed = await links();
  await env.DB.prepare("update answers set visibility = 'private' where id = ?").bind(ids[0]).run();
  await author.ok('DELETE', `/api/responses/${ids[1]}`);
  expect(await Promise.all(printed.map(heard))).toEqual([null, null]);
  expect(await links()).toEqual([undefined, undefined]);
});
