import { env } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import { STAGE_IDS } from '../../../schema/stages';
import { authorWithWholeLife, newAuthor, tell, writeBook } from '../../../test/worker/client';
import { confirmedAuthor, newMember } from '../../../test/worker/family';
import { photoForm } from '../../../test/worker/photos';
import { rowsHolding } from '../../../test/worker/rows';
import { newSpeaker, newTake } from '../../../test/worker/voice';

const look = (author, from, to) => author.ok('POST', '/api/names/places', { from, to });
const correct = async (author, from, to, ticked = (_) => true) =>
  author.ok('POST', '/api/names/corrections', { from, to, places: (await look(author, from, to)).filter(ticked) });
const undo = (author, { id }) => author.ok('DELETE', `/api/names/corrections/${id}`);
const texts = async (author) => (await author.ok('GET', '/api/user/responses')).map((one) => one.originalTranscript);
const edit = (author, { id }, originalTranscript) => author.ok('PATCH', `/api/responses/${id}`, { originalTranscript });

test.each([
  ["Ann's Annie saw ann", 'Ann', 'Anne', "Anne's Annie saw Anne"],
  ["Don, don't", 'Don', 'Donn', "Donn, don't"],
  ['Ann and Ann Marie', 'Ann', 'Ann Marie', 'Ann Marie and Ann Marie'],
  ['we saw mary lou', 'mary lou', 'Marylou', 'we saw Marylou'],
  ['J.R. and JxRx', 'J.R.', '$& Jr', '$& Jr and JxRx'],
  ['Юля и Юлям', 'Юля', 'Юлия', 'Юлия и Юлям'],
  ['😀我和小明去了', '小明', '晓明', '😀我和晓明去了'],
])('%s: %s becomes %s, and comes back', async (told, from, to, corrected) => {
  const author = await newAuthor();
  await tell(author, 'childhood', told);
  const correction = await correct(author, from, to);
  expect(await texts(author)).toEqual([corrected]);
  await undo(author, correction);
  expect(await texts(author)).toEqual([told]);
});

test('the written book follows her ticks, stays up to date, and is restored exactly', async () => {
  const author = await authorWithWholeLife();
  await edit(author, author.answers[0], 'My sister Rose picked a rose for our cousin Roz.');
  const book = await writeBook(author);
  const correction = await correct(author, 'Rose', 'Roz', (place) => place.found === 'Rose');
  expect(book.autobiography).toContain('My Sister Rose');
  const autobiography = book.autobiography.replace(/(?<=[Ss]ister )Rose/g, 'Roz');
  expect(await writeBook(author)).toEqual({ ...book, autobiography, upToDate: true });
  expect((await rowsHolding('sister Rose')).map((row) => row.split(' ')[0])).toEqual(['revisions']);
  await undo(author, correction);
  expect(await writeBook(author)).toEqual(book);
});

test('a name in 350 answers is corrected at once', async () => {
  const author = await newAuthor();
  const insert = env.DB.prepare(`insert into answers (id, author_id, question_id, stage_id, origin, question_text,
    question_order, status, revision, characters, seconds, created_at, updated_at, completed_at, text)
    select ?1 || ?2 || key, ?1, ?2 || key, ?2, 'bank', 'Who?', key, 'complete', 1, 0, 0, 1, 1, 1, ?3 from json_each(?4)`);
  const told = `I met Kathy. ${'We talked all day. '.repeat(400)}`;
  await env.DB.batch(STAGE_IDS.map((stage) => insert.bind(author.id, stage, told, JSON.stringify(Array(50).fill(0)))));
  expect(await correct(author, 'Kathy', 'Cathie')).toMatchObject({ places: 350 });
  const counted = env.DB.prepare('select sum(characters) n from tallies where author_id = ?').bind(author.id);
  expect(await counted.first('n')).toBe(350 * (told.length + 1));
});

test('a follow-up that quoted the name is corrected', async () => {
  const author = await newAuthor();
  const [answer] = await tell(author, 'childhood', 'I shared a bed with Edyth.');
  await env.DB.prepare(`insert into questions (author_id, id, stage_id, origin, text, prompt, "order", sources, asked_at)
    values (?, 'next', 'childhood', 'follow-up', 'What was Edyth like?', '', 2, ?, 1)`)
    .bind(author.id, JSON.stringify([answer.id]))
    .run();
  await author.ok('POST', '/api/responses', { questionId: 'next', originalTranscript: 'Yes, kind.' });
  await correct(author, 'Edyth', 'Edith');
  expect(await rowsHolding('was Edyth like')).toEqual([]);
  expect(await rowsHolding('was Edith like')).toHaveLength(2);
});

test('later edits are left alone, strangers are refused, and nothing outlives its answers', async () => {
  const [author, stranger] = [await newAuthor(), await newAuthor()];
  const told = await tell(author, 'childhood', 'I knew Zeb.', 'So did Zeb.');
  const stale = { from: 'Zeb', to: 'Zebb', places: await look(author, 'Zeb', 'Zebb') };
  expect(await stranger.refused('POST', '/api/names/corrections', stale)).toMatchObject({ status: 409 });
  const correction = await correct(author, 'Zeb', 'Zebb');
  expect(await author.refused('POST', '/api/names/corrections', stale)).toMatchObject({ code: 'edit_conflict' });
  expect(await stranger.refused('DELETE', `/api/names/corrections/${correction.id}`)).toMatchObject({ status: 404 });
  await edit(author, told[1], 'So did dear Zebb.');
  expect(await undo(author, correction)).toEqual({ restored: 1, left: 1 });
  expect(await texts(author)).toEqual(['I knew Zeb.', 'So did dear Zebb.']);
  await correct(author, 'Zeb', 'Zebb');
  for (const { id } of told) await author.ok('DELETE', `/api/responses/${id}`);
  expect(await rowsHolding('Zeb')).toEqual([]);
});

test('phrases are corrected, and transcription is told her corrected names, then her commonest', async () => {
  const run = vi.fn(async () => ({ text: 'I met Shivon.' }));
  const author = await newSpeaker(run);
  await tell(author, 'later-years', 'We left Cork for Sligo. Then Sligo grew.');
  const take = await newTake(author);
  await take.phrase(0);
  await take.type('I met Shivon.', 'complete');
  await correct(author, 'Shivon', 'Siobhán');
  expect(await take.phrase(0)).toBe('I met Siobhán.');
  await (await newTake(author, { question: 1 })).phrase(0);
  expect(run.mock.lastCall).toMatchObject([expect.any(String), { initial_prompt: 'Siobhán, Sligo, Cork' }, {}]);
});

test('a name is corrected in all that she has typed, and a suggestion of it is no longer offered', async () => {
  const author = await confirmedAuthor();
  const [answer, other] = await tell(
    author,
    'childhood',
    'She rose at five, and so did my sister Rose.',
    'We all went to the fair in town.',
  );
  const photo = await author.ok('POST', `/api/responses/${answer.id}/photos`, ...(await photoForm()));
  await author.ok('PATCH', `/api/photos/${photo.id}`, { caption: 'Rose in 1950' });
  await author.ok('PATCH', '/api/book', { dedication: 'For Rose', chapterTitles: { childhood: 'With Rose' } });
  await author.ok('PATCH', `/api/book/stories/${other.id}`, {
    paragraph: 0,
    text: 'We all went to the fair in town with Rose.',
  });
  await author.ok('POST', '/api/user/avoided-topics', { kind: 'subject', value: 'Rose' });
  await (await newMember(author)).ok('POST', `/api/circles/${author.id}/spellings`, {
    written: 'Rose',
    suggested: 'Rosa',
  });
  const views = async () =>
    JSON.stringify([await author.ok('GET', '/api/book'), await author.ok('GET', '/api/user/avoided-topics')]);
  const before = await views();

  const correction = await correct(author, 'Rose', 'Rosa', (place) => place.likely);
  expect(correction.places).toBe(6);
  expect((await views()).match(/ros[ea]/gi)).toEqual([...Array(3).fill('Rosa'), 'rose', ...Array(6).fill('Rosa')]);
  expect((await author.ok('GET', '/api/family')).spellings).toEqual([]);
  expect(await undo(author, correction)).toEqual({ restored: 6, left: 0 });
  expect(await views()).toBe(before);
});

test('a name of several words is listed as one', async () => {
  const author = await newAuthor();
  await tell(
    author,
    'childhood',
    'Shirley Temple was on. Later Aunt Peg and I saw Shirley Temple in Cork. Then Peg left.',
  );
  expect((await author.ok('GET', '/api/names')).names).toEqual([
    { name: 'Peg', count: 2 },
    { name: 'Shirley Temple', count: 2 },
    { name: 'Cork', count: 1 },
  ]);
});
