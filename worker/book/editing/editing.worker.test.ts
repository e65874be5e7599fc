import { expect, test } from 'vitest';
import { authorWithWholeLife, newAuthor, tell, writeBook } from '../../../test/worker/client';
import { rowsHolding } from '../../../test/worker/rows';
import { frames, newSpeaker, newTake } from '../../../test/worker/voice';

const read = async (author) =>
  (await author.ok('GET', '/api/book')).chapters.map(({ stories }) =>
    stories.map((story) => story.paragraphs.map(({ text }) => text).join('|')),
  );
const pathOf = async (author, index, chapter = 0) =>
  `/api/book/stories/${(await author.ok('GET', '/api/book')).chapters[chapter].stories[index].id}`;
const edit = async (author, index, paragraph, text) =>
  author.ok('PATCH', await pathOf(author, index), { paragraph, text });

async function threeStories() {
  const author = await newAuthor();
  const answers = await tell(
    author,
    'childhood',
    'We kept hens.\n\nI fed them all.',
    'We had a goat on the farm where I grew up.',
    'We had a dog on the farm where I grew up.',
  );
  return Object.assign(author, { answers });
}

test('she sets the title, dedication and chapter titles, and a blank one goes back', async () => {
  const author = await threeStories();
  await author.ok('PATCH', '/api/book', {
    title: ' Hens & <Goats> ',
    dedication: 'For Łucja',
    chapterTitles: { childhood: 'The farm' },
  });
  await author.ok('PATCH', '/api/book', { dedication: '' });
  expect(await author.ok('GET', '/api/book')).toMatchObject({
    title: 'Hens & <Goats>',
    dedication: null,
    chapters: [{ title: 'The farm' }],
  });
  expect(await author.refused('PATCH', '/api/book', { title: 'x'.repeat(121) })).toMatchObject({
    status: 400,
    field: 'title',
  });
});

test('an edit changes only the book, outlasts a change to the answer, and can be undone', async () => {
  const author = await threeStories();
  const stale = await pathOf(author, 0);
  await edit(author, 0, 0, 'We kept bantams.');
  expect(await author.refused('PATCH', stale, { paragraph: 0, text: 'From another tab.' })).toMatchObject({
    status: 404,
  });
  expect(JSON.stringify(await author.ok('GET', '/api/book'))).not.toContain('hens');
  expect((await author.ok('GET', '/api/user/responses'))[0].originalTranscript).toContain('hens');

  await author.ok('PATCH', `/api/responses/${author.answers[0].id}`, {
    originalTranscript: 'We kept hens.\n\nI fed them at dawn.',
  });
  expect((await read(author))[0][0]).toBe('We kept bantams.|I fed them at dawn.');
  await edit(author, 0, 1, '');
  expect((await read(author))[0][0]).toBe('We kept bantams.');
  expect(await author.refused('PATCH', await pathOf(author, 0), { paragraph: 0, text: ' ' })).toMatchObject({
    status: 400,
  });
  await author.ok('DELETE', `${await pathOf(author, 0)}/edits`);
  expect((await read(author))[0][0]).toBe('We kept hens.|I fed them at dawn.');
});

test('she moves stories, leaves one out and puts it back', async () => {
  const author = await threeStories();
  await author.ok('POST', `${await pathOf(author, 2)}/move`, { stageId: 'childhood', position: 0 });
  await author.ok('POST', `${await pathOf(author, 1)}/move`, { stageId: 'later-years' });
  await tell(author, 'childhood', 'We had a cat on the farm where I grew up.');
  await author.ok('POST', `${await pathOf(author, 1)}/leave-out`);
  expect(await read(author)).toEqual([
    ['We had a dog on the farm where I grew up.', 'We had a cat on the farm where I grew up.'],
    ['We kept hens.|I fed them all.'],
  ]);
  const [{ answerId }] = (await author.ok('GET', '/api/book')).leftOut;
  await author.ok('DELETE', `/api/book/left-out/${answerId}`);
  expect((await read(author))[0]).toEqual([
    'We had a dog on the farm where I grew up.',
    'We had a goat on the farm where I grew up.',
    'We had a cat on the farm where I grew up.',
  ]);
});

test('her edits and arrangement survive rewriting', async () => {
  const author = await authorWithWholeLife();
  await writeBook(author);
  await edit(author, 0, 0, 'I was born at sea.');
  await author.ok('POST', `${await pathOf(author, 1)}/leave-out`);
  await author.ok('PATCH', '/api/user/settings', { autobiographyTone: 'raw_authentic', language: 'en-GB' });
  const book = await writeBook(author);
  expect(book).toMatchObject({
    edition: 2,
    upToDate: true,
    autobiography: expect.stringContaining('I was born at sea.'),
  });
  expect(book.autobiography).not.toContain(author.answers[1].originalTranscript);
});

test('an edition is restored without losing the present one, newer stories, or a deletion', async () => {
  const author = await threeStories();
  await edit(author, 1, 0, 'We had a billy goat on the farm where I grew up.');
  await author.ok('POST', '/api/book/editions');
  await author.ok('POST', '/api/book/editions');
  await edit(author, 1, 0, 'We had a nanny goat on the farm where I grew up.');
  await author.ok('PATCH', '/api/book', { title: 'Second thoughts' });
  await tell(author, 'childhood', 'We had a cat on the farm where I grew up.');
  await author.ok('DELETE', `/api/responses/${author.answers[2].id}`);

  await author.ok('POST', '/api/book/editions/1/restore');
  expect(await read(author)).toEqual([
    [
      'We kept hens.|I fed them all.',
      'We had a billy goat on the farm where I grew up.',
      'We had a cat on the farm where I grew up.',
    ],
  ]);
  expect(await author.ok('GET', '/api/book/editions')).toMatchObject([{ number: 2 }, { number: 1 }]);
  expect((await rowsHolding(author.id)).filter((row) => row.includes('had a dog'))).toEqual([]);
  await author.ok('POST', '/api/book/editions/2/restore');
  expect(await author.ok('GET', '/api/book')).toMatchObject({ title: 'Second thoughts' });
  expect((await read(author))[0][1]).toBe('We had a nanny goat on the farm where I grew up.');
  expect(await author.ok('GET', '/api/autobiography')).toEqual({ status: 'none' });
  expect(await author.refused('POST', '/api/book/editions/nine/restore')).toMatchObject({ status: 404 });
});

test('a paragraph leads to her answer, and to the moment when she said it', async () => {
  const said = ['We kept hens behind the house.', 'Then the fox came one night in winter.'];
  const author = await newSpeaker(async () => ({ text: said.shift() }));
  const take = await newTake(author);
  await take.sound(0, frames(250));
  await take.phrase(0);
  await take.phrase(4000);
  await take.handOver({ done: true });
  const cited = { text: 'One night in winter, the fox came.', sources: [take.answerId] };
  expect(await author.ok('POST', '/api/book/origins', cited)).toMatchObject([{ recording: { seconds: 6, from: 4 } }]);
  expect(await (await newAuthor()).ok('POST', '/api/book/origins', cited)).toEqual([]);
});

test('a character that no font has is reported', async () => {
  const author = await newAuthor();
  await tell(author, 'childhood', 'My friend 李 came from Łódź, and Ζωή from Киев, and ก from far away.');
  expect(await author.ok('GET', '/api/book/unprintable')).toEqual(['ก']);
});
