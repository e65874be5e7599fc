import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { newAuthor, tell } from '../../test/worker/client';
import { MOST_ENTRIES } from './entries';

const PATH = '/api/people-and-years';
const describeOne = ({ name, relation, dead }) => [relation, name, dead && 'dead'].filter(Boolean).join(' ');
const peopleOf = async (author) => (await author.ok('GET', PATH)).people.map(describeOne).sort();
const idOf = async (author, described) =>
  (await author.ok('GET', PATH)).people.find((one) => describeOne(one) === described).id;

test.each([
  [['My husband kept bees.', 'I married Walt in 1960.', 'Walt died in March.'], ['husband Walt dead']],
  [['Walt was my husband. I lost him in 2019.'], ['husband Walt dead']],
  [['I met Walt at the fair. We were married the next June.', 'Walt passed six years ago.'], ['partner Walt dead']],
  [['My father expired in 1986. My mother lived to ninety-four.'], ['father dead', 'mother dead']],
  [
    ['I flew home to bury my aunt.', 'My father passed on his love of boats.'],
    ['aunt dead', 'father'],
  ],
  [['My brother Suresh is a chemist.', 'Suresh we lost in the winter.'], ['brother Suresh dead']],
  [
    ['I had two sisters, Ruth and Ann.', 'My sister was bossy.'],
    ['sister Ann', 'sister Ruth'],
  ],
  [
    ['My sister Ruth sang.', 'My sister died young.'],
    ['sister Ruth', 'sister dead'],
  ],
  [['When my mother died, my sister Ruth came to stay.'], ['mother dead', 'sister Ruth']],
  [['My sister Ruth sang, and my aunt Ruth played.'], ['aunt Ruth', 'sister Ruth']],
])('from %j it learns %j', async (texts, people) => {
  const author = await newAuthor();
  await tell(author, 'childhood', ...texts);
  expect(await peopleOf(author)).toEqual(people);
});

test.each([
  ['No brothers, no sisters, just me and a yard full of hens.', ['sibling']],
  ['Children didn’t come to us.', ['child']],
  ['He had no children, but I had plenty.', []],
])('from %j it learns that she never had %j', async (text, never) => {
  const author = await newAuthor();
  await tell(author, 'childhood', text);
  expect((await author.ok('GET', PATH)).never).toEqual(never);
});

test('her years come from her answers, under her profile, under what she types', async () => {
  const author = await newAuthor();
  await tell(
    author,
    'childhood',
    'I was born in 1941 in Leeds.',
    'We moved to Denver in 1972. I worked as a bookkeeper.',
  );
  expect(await author.ok('GET', PATH)).toMatchObject({
    born: { year: 1941, place: 'Leeds' },
    events: [
      { kind: 'move', what: 'Denver', year: 1972 },
      { kind: 'work', what: 'Bookkeeper', year: null },
    ],
  });
  await author.ok('PATCH', '/api/user/settings', { dateOfBirth: '1940-05-01' });
  expect((await author.ok('GET', PATH)).born.year).toBe(1940);
  expect((await author.ok('PUT', `${PATH}/self`, { year: 1939 })).born).toEqual({ year: 1939, place: 'Leeds' });
});

test('what an answer told is hidden with it, follows its edits, and is erased with it', async () => {
  const author = await newAuthor();
  const [{ id }] = await tell(author, 'childhood', 'My sister Ruth sang.');
  await author.ok('PUT', `${PATH}/${await idOf(author, 'sister Ruth')}`, { dead: true });
  const show = (visibility) => author.ok('PATCH', `/api/responses/${id}/visibility`, { visibility });
  await show('private');
  expect(await peopleOf(author)).toEqual([]);
  await show('family');
  await author.ok('PATCH', `/api/responses/${id}`, { originalTranscript: 'My sister Ruth sang to my brother Tom.' });
  expect(await peopleOf(author)).toEqual(['brother Tom', 'sister Ruth dead']);
  await author.ok('DELETE', `/api/responses/${id}`);
  const rows = await env.DB.batch(
    ['life_facts', 'life_entries'].map((table) =>
      env.DB.prepare(`select * from ${table} where author_id = ?`).bind(author.id),
    ),
  );
  expect(JSON.stringify(rows)).not.toMatch(/Ruth|Tom/);
});

test('her corrections outlast new answers and a respelling, and two at once both hold', async () => {
  const author = await newAuthor();
  await tell(author, 'childhood', 'My sister Edyth died laughing, and then my sister Edyth died.');
  const id = await idOf(author, 'sister Edyth dead');
  await Promise.all(
    [{ dead: false }, { relation: 'Cousin' }].map((change) => author.ok('PUT', `${PATH}/${id}`, change)),
  );
  await tell(author, 'teenage-years', 'My sister Edyth was tall.');
  const respelling = { from: 'Edyth', to: 'Edith' };
  const places = await author.ok('POST', '/api/names/places', respelling);
  const correction = await author.ok('POST', '/api/names/corrections', { ...respelling, places });
  expect(await peopleOf(author)).toEqual(['cousin Edith']);
  await author.ok('DELETE', `/api/names/corrections/${correction.id}`);
  expect(await peopleOf(author)).toEqual(['cousin Edyth']);
});

test('naming "your husband" makes two people one, and a removal can be taken back', async () => {
  const author = await newAuthor();
  await tell(author, 'childhood', 'My husband died.', 'Frank and I kept bees.');
  await author.ok('PUT', `${PATH}/${await idOf(author, 'husband dead')}`, { name: 'Frank' });
  const id = await idOf(author, 'husband Frank dead');
  expect((await author.ok('PUT', `${PATH}/${id}`, { removed: true })).people).toEqual([]);
  await author.ok('PUT', `${PATH}/${id}`, { removed: false });
  expect(await peopleOf(author)).toEqual(['husband Frank dead']);
});

test('a bad entry is refused by name', async () => {
  const author = await newAuthor();
  const refusal = async (id, change) => (await (await author.send('PUT', `${PATH}/${id}`, change)).json()).message;
  expect(await refusal('self', { year: 41 })).toContain('four figures');
  expect(await refusal('new', { name: null })).toContain('give a name');
  await env.DB.prepare(`insert into life_entries select ?, key, '{"name":"Jo"}' from json_each(?)`)
    .bind(author.id, JSON.stringify(Array(MOST_ENTRIES).fill(0)))
    .run();
  expect(await refusal('new', { name: 'Ann' })).toContain(`at most ${MOST_ENTRIES}`);
});
