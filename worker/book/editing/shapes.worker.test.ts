import { describe, expect, test } from 'vitest';
import { storiesIn } from '../../../schema/book';
import { faithfulWriter } from '../../../test/stand-ins/writer';
import { newAuthor, tell } from '../../../test/worker/client';
import { rowsHolding } from '../../../test/worker/rows';
import { withModel } from '../../../test/worker/writers';
import { textOfWordFile } from '../../../test/worker/zip';

const TOLD = [
  'We kept a goat.\n\nMy father sold the tractor.',
  'The river froze that winter.',
  'We moved to the coast.',
];

async function withBook(texts = TOLD) {
  const author = await newAuthor();
  const answers = await tell(author, 'childhood', ...texts);
  const book = () => author.ok('GET', '/api/book');
  const outline = async () =>
    (await book()).chapters.map(({ title, stories }) => [title, ...stories.map((story) => story.title)]);
  const undo = ({ changeId }) => author.ok('DELETE', `/api/book/changes/${changeId}`);
  return { author, answers, book, outline, undo, path: (index) => `/api/book/stories/${answers[index].id}` };
}

describe('a story', () => {
  test('keeps her title when its answer changes, and goes back to one of its own words', async () => {
    const { author, answers, outline, path } = await withBook();
    await author.ok('PUT', `${path(1)}/title`, { title: ' Skating\nHome ' });
    await author.ok('PATCH', `/api/responses/${answers[1].id}`, { originalTranscript: 'The pond froze that winter.' });
    expect(await outline()).toEqual([['Childhood', 'A Goat', 'Skating Home', 'The Coast']]);
    await author.ok('PUT', `${path(1)}/title`, { title: '' });
    expect((await outline())[0][2]).toBe('The Pond');
  });

  test('takes no title from words that she has cut, and its title is erased with it', async () => {
    const { author, answers, book, path } = await withBook();
    await author.ok('PATCH', path(0), { paragraph: 0, text: '' });
    expect(JSON.stringify(await book())).not.toMatch(/goat/i);
    await author.ok('PUT', `${path(1)}/title`, { title: 'Qzmarkedx' });
    await author.ok('DELETE', `/api/responses/${answers[1].id}`);
    expect(JSON.stringify(await rowsHolding('Qzmarkedx'))).not.toContain('Qzmarkedx');
  });

  test('is split, edited in its second half, and joined again', async () => {
    const { author, book, outline, undo, path } = await withBook();
    const before = await outline();
    const split = await author.ok('POST', `${path(0)}/split`, { paragraph: 1 });
    const { key } = storiesIn(await book())[1];
    await author.ok('PATCH', `/api/book/stories/${key}`, { paragraph: 0, text: 'My father sold the tractor at last.' });
    expect(
      storiesIn(await book())
        .map(({ paragraphs }) => paragraphs.map(({ text }) => text))
        .slice(0, 2),
    ).toEqual([['We kept a goat.'], ['My father sold the tractor at last.']]);
    await undo(split);
    expect(await outline()).toEqual(before);
  });

  test('is joined to the one before, which one press undoes', async () => {
    const { author, book, undo, path } = await withBook();
    const sizes = async () =>
      storiesIn(await book()).map(({ paragraphs }) => paragraphs.filter(({ kind }) => kind === 'text').length);
    const joined = await author.ok('POST', `${path(2)}/join`);
    expect(await sizes()).toEqual([2, 2]);
    await undo(joined);
    expect(await sizes()).toEqual([2, 1, 1]);
    expect((await author.refused('POST', `${path(0)}/join`)).message).toMatch(/none before it/);
  });

  test.each([
    ['other', 2],
    ['shown', 3],
  ])('told twice is offered once, and keeping the %s leaves %i stories', async (keep, count) => {
    const flood =
      'The flood carried our barn, the chickens and the piano down the valley past Olsen’s mill, and Father rowed after them until midnight.';
    const { author, book } = await withBook([flood, TOLD[1], `As I recall it: ${flood}`]);
    const [thing] = await author.ok('GET', '/api/book/checks');
    expect(thing.reason).toBe('retold');
    await author.ok('POST', `/api/book/checks/${thing.id}`, { keep });
    expect([storiesIn(await book()).length, (await book()).toCheck]).toEqual([count, 0]);
  });

  test('is not made of "I don’t remember"', async () => {
    const { book } = await withBook([TOLD[1], 'I don’t remember.']);
    expect(storiesIn(await book())).toHaveLength(1);
  });
});

test('chapters are split, moved and joined, and each of those is undone', async () => {
  const { author, answers, book, outline, undo } = await withBook();
  await author.ok('POST', '/api/book/chapters', { title: 'Leaving', from: answers[1].id });
  const split = [
    ['Childhood', 'A Goat'],
    ['Leaving', 'The River', 'The Coast'],
  ];
  expect(await outline()).toEqual(split);
  const path = `/api/book/chapters/${(await book()).chapters[1].id}`;
  const moved = await author.ok('POST', `${path}/move`, { position: 0 });
  expect(await outline()).toEqual(split.toReversed());
  await undo(moved);
  const joined = await author.ok('POST', `${path}/join`);
  expect(await outline()).toEqual([['Childhood', 'A Goat', 'The River', 'The Coast']]);
  await undo(joined);
  expect(await outline()).toEqual(split);
});

test('the front and back are printed until she turns them off, and hold nothing private', async () => {
  const { author, answers, book } = await withBook([
    'My sister Ruth and my brother Carl kept bees in 1948.',
    'In 1950 my mother Alma sold the piano.',
    'In 1952 my aunt Ingrid came on the ferry.',
    'In 1953 my uncle Osvald lost the farm.',
  ]);
  await author.ok('PATCH', `/api/responses/${answers[3].id}/visibility`, { visibility: 'private' });
  await author.ok('PATCH', '/api/book', {
    foreword: 'Read on.',
    aboutAuthor: 'She lives by the sea.',
    dedication: 'For Ruth\nand Carl',
  });
  const word = async () => textOfWordFile(await (await author.send('GET', '/api/autobiography/download/word')).bytes());
  expect(await book()).toMatchObject({
    dedication: 'For Ruth\nand Carl',
    family: expect.arrayContaining([['Aunts and uncles', 'Ingrid']]),
  });
  expect(await word()).toMatch(/Read on\..*Ruth, Carl.*by the sea.*Ingrid \(aunt\)/s);
  expect(await word()).not.toMatch(/Osvald|1953/);
  await author.ok('PATCH', '/api/book', { include: { foreword: false, family: false, index: false } });
  expect(await word()).not.toMatch(/Read on|Aunts|Index of People/);
  expect((await book()).written.foreword).toBe('Read on.');
});

test('the book so far is written on request, and only the story that fails the check stays in her own words', async () => {
  const { author, book } = await withBook(['I never forgave him for that.', TOLD[1], TOLD[2], 'We had a red wagon.']);
  author.env = withModel((asked) => JSON.parse(JSON.stringify(faithfulWriter(asked)).replace('never ', '')));
  expect((await author.refused('POST', '/api/autobiography/generate')).code).toBe('more_answers_needed');
  await author.ok('POST', '/api/autobiography/generate?soFar=true');
  const paragraphs = storiesIn(await book())
    .flatMap((story) => story.paragraphs)
    .filter(({ kind }) => kind === 'text');
  expect(paragraphs[0]).toMatchObject({ text: 'I never forgave him for that.', setAside: true });
  expect(paragraphs.at(-1).writer).toBe('model');
});
