import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { storiesIn, voicesIn } from '../../schema/book';
import { MAX_VOICE_BYTES, MAX_VOICES } from '../../schema/other-voices';
import { mailTo, services, tell, Visitor } from '../../test/worker/client';
import { confirmedAuthor, newMember } from '../../test/worker/family';
import { recollect, voiceForm } from '../../test/worker/other-voices';
import { rowsHolding } from '../../test/worker/rows';
import { frames, wav } from '../../test/worker/voice';
import { textOfWordFile, unzipped } from '../../test/worker/zip';
import { eraseRows, eraseStores } from '../flows/erase';
import { voiceEntries } from './export';
import { countWaitingVoices } from './voices';

const ON_STORY = 'My uncle Zebedee <b>chased</b> those hens.';
const ON_HER = 'She sang at the sink.\n\nAlways off key.';
const SOUND = frames(50);
const ADDRESS = { name: 'Ada', street: '4 Harbor Road', city: 'Cork', country: 'Ireland', phone: '021 555' };
const stranger = new Visitor();

const decide = (author, id, state) => author.ok('PATCH', `/api/voices/${id}`, { state });
const inBook = async (author) => voicesIn(await author.ok('GET', '/api/book'));
const filesOf = async ({ id }, part) =>
  (await env.FILES.list({ prefix: `authors/${id}/` })).objects.filter(({ key }) => key.includes(part));
const download = async (author, path) => (await author.send('GET', path)).bytes();
const status = async (who, method, path) => (await who.refused(method, path)).status;

async function family({ accepted = true } = {}) {
  const author = await confirmedAuthor('legacy');
  const member = await newMember(author);
  const [story] = await tell(author, 'childhood', 'We kept hens behind the house.', 'I walked to school by the canal.');
  const onStory = await recollect(member, author, { text: ON_STORY, answerId: story.id, sound: SOUND });
  const onHer = await recollect(member, author, { text: ON_HER, sound: frames(5) });
  if (accepted) for (const id of [onStory, onHer]) await decide(author, id, 'accepted');
  return { author, member, story, onStory, onHer };
}

async function linkOf(author) {
  await author.ok('PUT', '/api/listening');
  return `/api/listen/${new URL((await inBook(author))[0].listenUrl).searchParams.get('t')}`;
}

test('a recollection waits for her: she is told once, hears it, and only her yes puts it in the book', async () => {
  const { author, member, story, onStory } = await family({ accepted: false });
  expect(await recollect(member, author, { text: ON_STORY, answerId: story.id, sound: SOUND })).toBe(onStory);
  expect(await author.ok('GET', '/api/voices')).toHaveLength(2);
  expect(mailTo(author.account.email).filter(({ subject }) => subject.includes('recollection'))).toHaveLength(1);
  expect(await download(author, `/api/voices/${onStory}/recording`)).toEqual(SOUND);
  const before = await author.ok('GET', '/api/book');
  expect(voicesIn(before)).toEqual([]);

  await decide(author, onStory, 'accepted');
  expect(await countWaitingVoices(services, author.id)).toBe(1);
  const [first, second] = storiesIn(await author.ok('GET', '/api/book'));
  expect(first).toEqual({ ...storiesIn(before)[0], voices: [{ id: onStory, name: 'Clare', text: ON_STORY }] });
  expect(second.voices).toBeUndefined();
  await decide(author, onStory, 'declined');
  expect(await author.ok('GET', '/api/book')).toEqual(before);
  await author.ok('DELETE', `/api/voices/${onStory}`);
  expect(await filesOf(author, onStory)).toEqual([]);
});

test('it is set apart in every file, and its words are in no row but its own', async () => {
  const { author, onStory } = await family();
  const archive = await unzipped(await download(author, '/api/book/archive'));
  expect(archive['My_Autobiography.txt']).toContain(`house.\n\n> Clare remembers:\n>\n> ${ON_STORY}\n\n* * *`);
  expect(archive['My_Autobiography.txt']).toContain('Other Voices\n\n> Clare remembers:\n>\n> She sang at the sink.');
  expect(archive['index.html']).toContain('&lt;b&gt;chased');
  expect(archive['index.html']).toContain(`src="voices/${onStory}.mp3"`);
  expect(archive).toHaveProperty([`voices/${onStory}.mp3`]);
  expect(await textOfWordFile(await download(author, '/api/autobiography/download/word'))).toMatch(
    /house\.\nClare remembers\nMy uncle Zebedee.*canal\..*Other Voices\nClare remembers\nShe sang at the sink\.\nAlways/s,
  );
  await author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood` });
  await author.ok('GET', '/api/people-and-years');
  expect((await rowsHolding('Zebedee')).filter((row) => !row.startsWith('voices '))).toEqual([]);
});

test('its code plays only while her codes are on and it is in the book, and turning them off ends it for good', async () => {
  await linkOf((await family()).author);
  const { author, member, story, onStory } = await family();
  expect((await inBook(author))[0].listenUrl).toBeUndefined();
  const link = await linkOf(author);
  expect(await stranger.ok('GET', link)).toEqual({ firstName: 'Clare', stageId: null, seconds: 1.2 });
  const part = await stranger.send('GET', `${link}/recording`, undefined, { range: 'bytes=144-287' });
  expect([part.status, await part.bytes()]).toEqual([206, SOUND.slice(144, 288)]);

  const choose = (visibility) => author.ok('PATCH', `/api/responses/${story.id}/visibility`, { visibility });
  const hidings = [
    [() => choose('private'), () => choose('book')],
    [
      () => author.ok('POST', `/api/book/stories/${story.id}/leave-out`),
      () => author.ok('DELETE', `/api/book/left-out/${story.id}`),
    ],
    [() => decide(author, onStory, 'declined'), () => decide(author, onStory, 'accepted')],
  ];
  for (const [hide, show] of hidings) {
    await hide();
    expect(JSON.stringify(await author.ok('GET', '/api/book'))).not.toContain('Zebedee');
    expect(await status(stranger, 'GET', `${link}/recording`)).toBe(404);
    await show();
    expect(await linkOf(author)).toBe(link);
    await stranger.ok('GET', link);
  }

  await author.ok('DELETE', '/api/listening');
  const renewed = await linkOf(author);
  expect(await status(stranger, 'GET', link)).toBe(404);
  await stranger.ok('GET', renewed);
  await member.ok('DELETE', `/api/given-voices/${onStory}`);
  expect(await status(stranger, 'GET', renewed)).toBe(404);
});

test('deleting its story deletes it and its sound', async () => {
  const { author, story, onStory, onHer } = await family();
  await author.ok('DELETE', `/api/responses/${story.id}`);
  expect((await author.ok('GET', '/api/voices')).map(({ id }) => id)).toEqual([onHer]);
  expect(await filesOf(author, onStory)).toEqual([]);
});

test('it outlasts their place in her circle, and stays theirs alone to withdraw', async () => {
  const { author, member, onStory } = await family();
  const other = await newMember(author);
  expect(await other.ok('GET', '/api/given-voices')).toEqual([]);
  expect(await status(other, 'GET', `/api/given-voices/${onStory}/recording`)).toBe(404);
  expect(await status(other, 'DELETE', `/api/given-voices/${onStory}`)).toBe(404);
  expect(await status(await confirmedAuthor(), 'DELETE', `/api/voices/${onStory}`)).toBe(404);

  await author.ok('DELETE', `/api/family/members/${member.memberId}`);
  expect(await inBook(author)).toHaveLength(2);
  await download(author, '/api/autobiography/download/word');
  await member.ok('DELETE', `/api/given-voices/${onStory}`);
  expect(await inBook(author)).toHaveLength(1);
  expect([await filesOf(author, onStory), await filesOf(author, '/books/')]).toEqual([[], []]);
});

test.for([
  ['withdrawing it', ({ member, onHer }) => member.ok('DELETE', `/api/given-voices/${onHer}`)],
  ['taking back her yes', ({ author, onStory }) => decide(author, onStory, 'declined')],
  ['turning off her codes', ({ author }) => author.ok('DELETE', '/api/listening')],
  ['erasing the relative', ({ member }) => eraseRows(services, member.id)],
])('%s erases the frozen copy of an order that holds it', async ([, takeBack]) => {
  const scene = await family();
  const { author, member } = scene;
  await linkOf(author);
  await author.ok('POST', '/api/print/order', { ...ADDRESS, proofId: (await author.ok('GET', '/api/print/proof')).id });
  await decide(author, await recollect(member, author, { text: 'A later one.' }), 'accepted');
  expect(await filesOf(author, '/print/')).toHaveLength(1);
  await takeBack(scene);
  expect(await filesOf(author, '/print/')).toEqual([]);
});

test('erasing either account leaves no row and no sound', async () => {
  for (const who of ['member', 'author']) {
    const scene = await family();
    const personId = scene[who].id;
    expect(await filesOf(scene.author, '/voices/')).toHaveLength(2);
    await eraseRows(services, personId);
    await eraseStores(services, { personId, tokenHashes: [] });
    expect([await rowsHolding(scene.onHer), await filesOf(scene.author, '/voices/')]).toEqual([[], []]);
  }
});

test('her export has those that are not in the book too', async () => {
  const { author, onStory, onHer } = await family({ accepted: false });
  const [listed, , ...sounds] = await Array.fromAsync(voiceEntries(services, author.id, [{ id: onStory }]));
  expect(JSON.parse(listed.input).map(({ text }) => text)).toEqual(expect.arrayContaining([ON_HER, ON_STORY]));
  expect(sounds.map(({ name }) => name)).toEqual([`voices/${onHer}.mp3`]);
  expect(await new Response(sounds[0].input).bytes()).toEqual(frames(5));
});

test('what cannot be kept is refused with its reason', async () => {
  const { author, member, story } = await family();
  const path = `/api/circles/${author.id}/voices`;
  const refusal = async (given) => (await member.refused('POST', path, ...(await voiceForm(given)))).message;
  expect(await refusal({ text: ' ', sound: SOUND })).toMatch(/write the words/);
  expect(await refusal({ text: 'a'.repeat(10_001) })).toMatch(/at most 10,000/);
  expect(await refusal({ text: 'Hens.', sound: wav() })).toMatch(/MP3/);
  expect(await refusal({ text: 'Hens.', sound: new Uint8Array(MAX_VOICE_BYTES + 144) })).toMatch(/10 minutes/);
  expect((await member.refused('POST', path, { text: 'Hens.' })).message).toMatch(/as a form/);
  await author.ok('PATCH', `/api/responses/${story.id}/visibility`, { visibility: 'book' });
  expect(await refusal({ text: 'Hens.', answerId: story.id })).toBe('Story not found');
  for (let sent = 2; sent < MAX_VOICES; sent++) await recollect(member, author, { text: `Number ${sent}.` });
  expect(await refusal({ text: 'One more.' })).toMatch(/withdraw one/);
});

test('a phrase is written down within her quota, and a failure leaves the words to be typed', async () => {
  const { author, member } = await family();
  const say = async () => (await member.ok('PUT', `/api/circles/${author.id}/voice-phrase`, wav())).text;
  const hearing = (run) => ({ ...env, LOCAL: undefined, AI_PROVIDER: 'workers-ai', AI: { run } });
  expect(await say()).toBeNull();
  member.env = hearing(async () => ({ text: 'We had hens.' }));
  expect(await say()).toBe('We had hens.');
  const spend = env.DB.prepare("update usage set calls = 3000 where author_id = ? and purpose = 'transcription'");
  member.env = hearing(() => Promise.reject(new Error('down')));
  expect(await say()).toBeNull();
  expect((await spend.bind(author.id).run()).meta.changes).toBe(1);
  member.env = hearing(async () => ({ text: 'We had hens.' }));
  expect(await say()).toBeNull();
});
