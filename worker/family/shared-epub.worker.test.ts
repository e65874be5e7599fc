import { expect, test } from 'vitest';
import { newAuthor, services, tell } from '../../test/worker/client';
import { confirmedAuthor, newMember, newSteward } from '../../test/worker/family';
import { recollect } from '../../test/worker/other-voices';
import { jpeg, photoForm } from '../../test/worker/photos';
import { textOfEpub, unzipped } from '../../test/worker/zip';
import { asHerself } from '../accounts/actor';
import { loadAuthor } from '../accounts/authors';
import { bookFor } from '../book/shared-book';
import { addToTray, changeInTray, requireInTray } from '../photos/tray';

const HERS = '/api/autobiography/download/epub';
const SHARED = 'We kept hens with my brother Tom, my sister Ruth and my cousin Edna.\n\nFather drank too much.';
const FOR_BOOK =
  'My sister Philippa and I used to walk down to the river every morning before school, and she taught me how to whistle through a blade of grass while we waited for the boat.';

/** All the text in the file, with its metadata and menus. */
async function fileOf(visitor, path) {
  const reply = await visitor.send('GET', path);
  expect([reply.status, reply.headers.get('content-type')]).toEqual([200, 'application/epub+zip']);
  const files = Object.entries(await unzipped(await reply.bytes()));
  return files.flatMap(([name, text]) => (/\.(png|jpg)$/.test(name) ? name : text)).join('\n');
}

async function circle() {
  const author = await confirmedAuthor();
  const member = await newMember(author);
  const [shared, forBook] = await tell(author, 'childhood', SHARED, FOR_BOOK);
  const path = `/api/circles/${author.id}/epub`;
  const keep = ({ id }, visibility = 'book') => author.ok('PATCH', `/api/responses/${id}/visibility`, { visibility });
  return { author, member, shared, forBook, path, keep, theirs: () => fileOf(member, path) };
}

test('she and her steward get the whole book, and her family nothing drawn from what is not shared', async () => {
  const { author, member, shared, forBook, keep, theirs } = await circle();
  const { question } = await author.ok('POST', '/api/memoir/next-question', {
    conversationId: `${author.id}.childhood`,
  });
  expect(JSON.stringify(question)).toContain('Philippa');
  await author.ok('POST', '/api/responses', {
    questionId: question.id,
    originalTranscript: 'Yes, always, in all weathers.',
  });
  const [secret] = await tell(author, 'childhood', 'I never told anyone about the letter.');
  const addPhoto = async ({ id }, caption, shade) => {
    const added = await author.ok(
      'POST',
      `/api/responses/${id}/photos`,
      ...(await photoForm({ full: jpeg({ shade }) })),
    );
    await author.ok('PATCH', `/api/photos/${added.id}`, { caption });
    return added;
  };
  await addPhoto(shared, 'The henhouse', 1);
  const photo = await addPhoto(forBook, 'The towpath', 2);
  await author.ok('PATCH', '/api/book', { cover: { design: 'linen', photoId: photo.id } });
  for (const [{ id: answerId }, text] of [
    [shared, 'I remember the rooster.'],
    [forBook, 'I remember the ferryman.'],
  ]) {
    await author.ok('PATCH', `/api/voices/${await recollect(member, author, { text, answerId })}`, {
      state: 'accepted',
    });
  }
  await author.ok('PATCH', `/api/book/stories/${shared.id}`, { paragraph: 1, text: '' });
  await keep(forBook);
  await keep(secret, 'private');

  const steward = await newSteward(author);
  for (const whole of [await fileOf(author, HERS), await fileOf(steward, steward.forHer(HERS))]) {
    for (const kept of ['Philippa (sister)', 'whistle', 'towpath', 'ferryman', '2.jpg']) expect(whole).toContain(kept);
    expect(whole).not.toMatch(/drank|the letter/i);
  }
  const file = await theirs();
  for (const kept of ['We kept hens', 'all weathers', 'alt="The henhouse"', 'rooster', 'Ruth (sister)'])
    expect(file).toContain(kept);
  expect(file).not.toMatch(/Philippa|whistle|towpath|ferryman|2\.jpg|drank|the letter/i);
  const actor = { authorId: author.id, author: await loadAuthor(services, author.id), role: 'member' };
  expect((await bookFor(services, actor)).cover).toEqual({ design: 'linen', photo: null });
});

test('a story or a chapter that is only partly shared loses the title that she gave it', async () => {
  const { author, shared, forBook, keep, theirs } = await circle();
  await author.ok('POST', `/api/book/stories/${forBook.id}/join`);
  await author.ok('PUT', `/api/book/stories/${shared.id}/title`, { title: 'Hens and Whistles' });
  await author.ok('PATCH', '/api/book', { chapterTitles: { childhood: 'The River Years' } });
  expect(await theirs()).toMatch(/The River Years.*Hens and Whistles/s);
  await keep(forBook);
  const file = await theirs();
  expect(file).toContain('We kept hens');
  expect(file).not.toMatch(/whistle|river/i);
});

test('what she added for the book alone stays out of the family’s edition', async () => {
  const { author, theirs } = await circle();
  await author.ok('PATCH', '/api/book', {
    title: 'Eggs in My Hat',
    dedication: 'For Zebedee',
    foreword: 'A confession.',
  });
  const { id } = await addToTray(services, author.id, { full: jpeg(), small: jpeg() }, { caption: 'At the fair' });
  await changeInTray(services, await requireInTray(services.db, asHerself(author.id), id), { inAlbum: true });
  expect(await fileOf(author, HERS)).toMatch(/Zebedee.*confession.*At the fair/s);
  const file = await theirs();
  expect(file).toContain('Eggs in My Hat');
  expect(file).not.toMatch(/Zebedee|confession|At the fair/);
});

test('it is refused to a stranger, when nothing is shared, and when her plan has no book', async () => {
  const { author, member, shared, forBook, path, keep } = await circle();
  expect(await (await newAuthor()).refused('GET', path)).toMatchObject({ status: 404 });
  expect(await member.refused('GET', `${HERS}?story=${author.id}`)).toMatchObject({ status: 404 });
  for (const story of [shared, forBook]) await keep(story);
  expect(await member.refused('GET', path)).toMatchObject({ code: 'no_stories' });

  const teller = await confirmedAuthor('storyteller');
  const relative = await newMember(teller);
  await tell(teller, 'childhood', SHARED);
  expect(await relative.ok('GET', `/api/circles/${teller.id}`)).toMatchObject({ hasBook: false });
  expect(await relative.refused('GET', `/api/circles/${teller.id}/epub`)).toMatchObject({
    code: 'subscription_required',
  });
  expect(await teller.refused('POST', HERS)).toMatchObject({ code: 'subscription_required' });
});

test('text that is posted becomes the EPUB', async () => {
  const reply = await (await newAuthor()).send('POST', HERS, { content: 'We had a dog.\n\nHis name was Rex.' });
  expect(reply.headers.get('content-disposition')).toContain('My_Autobiography.epub');
  expect(await textOfEpub(await reply.bytes())).toMatch(/We had a dog\.\s+His name was Rex\./);
});
