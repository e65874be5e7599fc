import { describe, expect, test } from 'vitest';
import { storiesIn } from '../../../schema/book';
import { newAuthor, tell, Visitor } from '../../../test/worker/client';
import { confirmedAuthor, newSteward } from '../../../test/worker/family';
import { Operator } from '../../../test/worker/operator';
import { rowsHolding } from '../../../test/worker/rows';
import { frames, newTake } from '../../../test/worker/voice';
import { withBuiltIn, withModel } from '../../../test/worker/writers';
import { unzipped } from '../../../test/worker/zip';

const TOLD = [
  'We kept hens behind the house.\n\nFather drank too much and sang hymns.',
  'A goat lived in the orchard and ate the washing.',
  'Our dog followed the postman to town every day.',
];

async function scene(writer = withBuiltIn, before = async (_author) => {}) {
  const author = await confirmedAuthor();
  const steward = Object.assign(await newSteward(author), { env: writer });
  await before(author);
  const answers = await tell(author, 'childhood', ...TOLD);
  const book = () => author.ok('GET', '/api/book');
  const text = async () =>
    storiesIn(await book())
      .flatMap((story) => story.paragraphs.map((one) => one.text))
      .join('|');
  /** Replaces some words in the paragraph that holds them. */
  const edit = async (old, words, more = {}, by = (...call) => author.ok(...call)) => {
    const { text: was, sources } = storiesIn(await book())
      .flatMap(({ paragraphs }) => paragraphs)
      .find((one) => one.text.includes(old));
    return by('PATCH', `/api/book/stories/${sources[0]}`, {
      paragraph: 0,
      was,
      text: was.replace(old, words),
      ...more,
    });
  };
  const revise = (index, old, words) =>
    author.ok('PATCH', `/api/responses/${answers[index].id}`, { originalTranscript: TOLD[index].replace(old, words) });
  const show = (index, visibility) =>
    author.ok('PATCH', `/api/responses/${answers[index].id}/visibility`, { visibility });
  const generate = () => steward.book('POST', '/api/autobiography/generate');
  await generate();
  return { author, steward, answers, book, text, edit, revise, show, generate };
}

describe.each([
  ['the built-in editor', withBuiltIn],
  ['a model', withModel()],
])('with %s', (_, writer) => {
  test('an edit and a cut outlast a change to the answer, and the story is told once', async () => {
    const { text, edit, revise, book } = await scene(writer);
    await edit('hens', 'bantams');
    await edit('drank too much and ', '');
    await revise(0, 'the house', 'the barn');
    expect(await text()).toMatch(/^We kept bantams behind the barn\.\|Father sang hymns\.[^F]*$/);
    expect((await book()).toCheck).toBe(0);
  });

  test('where the answer and an edit disagree, she settles it with one press', async () => {
    const { author, text, edit, revise } = await scene(writer);
    await edit('hens', 'bantams');
    await revise(0, 'hens', 'ducks');
    const [thing] = await author.ok('GET', '/api/book/checks');
    expect(thing).toMatchObject({
      shown: 'We kept bantams behind the house.',
      other: 'We kept ducks behind the house.',
    });
    await edit('hymns', 'ballads');
    await author.ok('POST', `/api/book/checks/${thing.id}`, { keep: 'other' });
    expect(await text()).toMatch(/ducks.*ballads/);
    expect(await author.ok('GET', '/api/book/checks')).toEqual([]);
  });

  test('a private answer costs the others nothing, and all is as it was when it is back', async () => {
    const { book, edit, show, text } = await scene(writer);
    await edit('hens', 'bantams');
    await edit('drank too much and ', '');
    const before = await book();
    await show(1, 'private');
    expect(await text()).toMatch(/^We kept bantams behind the house\.\|Father sang hymns\.\|Our dog/);
    expect(storiesIn(await book()).at(-1)).toEqual(storiesIn(before).at(-1));
    await show(1, 'family');
    expect(await book()).toEqual(before);
  });

  test('a restore keeps her cover, dedication, cuts and later additions, and sets her edit aside for her', async () => {
    const { author, answers, book, edit, revise, text } = await scene(writer);
    await edit('postman', 'milkman');
    await author.ok('POST', '/api/book/editions');
    await edit('milkman', 'coalman');
    await edit('drank too much and ', '');
    await revise(2, 'every day.', 'every day. He was called Rex.');
    await author.ok('PATCH', '/api/book', { dedication: 'For Clare', cover: { design: 'garden' } });
    expect((await author.ok('GET', '/api/book/editions'))[0].since.reworded).toEqual([
      answers[0].questionText,
      answers[2].questionText,
    ]);

    const before = await text();
    const { changeId } = await author.ok('POST', '/api/book/editions/2/restore');
    expect(await book()).toMatchObject({ dedication: 'For Clare', cover: { design: 'garden' }, toCheck: 2 });
    expect(await text()).toMatch(/Father sang hymns.*milkman.*Rex/);
    expect((await author.ok('GET', '/api/book/checks')).map(({ other }) => other).join()).toMatch(/coalman/);
    await author.ok('DELETE', `/api/book/changes/${changeId}`);
    expect(await text()).toBe(before);
  });
});

test('a rewrite never joins stories that she has put apart, and one that is joined has a code for each recording', async () => {
  const { author, answers, book, generate, steward } = await scene(withBuiltIn, async (one) => {
    for (const question of [0, 1]) await (await newTake(one, { question })).sound(0, frames(3));
  });
  await author.ok('PUT', '/api/listening');
  const sources = async () =>
    (await book()).chapters.map(({ stories }) =>
      stories.map((story) => [...new Set(story.paragraphs.flatMap((one) => one.sources))]),
    );
  const [hens, goat, dog] = answers.map(({ id }) => id);
  const { changeId } = await author.ok('POST', `/api/book/stories/${goat}/move`, { stageId: 'later-years' });
  steward.env = withModel();
  await generate();
  expect(await sources()).toEqual([[[hens, dog]], [[goat]]]);

  await author.ok('DELETE', `/api/book/changes/${changeId}`);
  await author.ok('POST', `/api/book/stories/${goat}/move`, { stageId: 'childhood', position: 0 });
  await author.ok('PATCH', '/api/user/settings', { autobiographyTone: 'raw_authentic' });
  await generate();
  expect(await sources()).toEqual([[[goat, hens], [dog]]]);
  expect(storiesIn(await book())[0]).toMatchObject({
    listenUrl: expect.any(String),
    moreListenUrls: [expect.any(String)],
  });
});

test('two paragraphs are saved at once, and a removed one can be brought back after a later edit', async () => {
  const { author, answers, text, edit, book } = await scene();
  const before = await text();
  const more = [{ paragraph: 1, text: '' }];
  const { changeId } = await author.ok('PATCH', `/api/book/stories/${answers[0].id}`, {
    paragraph: 0,
    text: 'We kept geese behind the house.',
    more,
  });
  expect(await text()).toMatch(/^We kept geese behind the house\.\|A goat/);
  const later = await edit('house', 'byre');
  await author.ok('DELETE', `/api/book/changes/${changeId}`);
  expect(await text()).toBe(before.replace('house', 'byre'));
  await author.ok('DELETE', `/api/book/changes/${later.changeId}`);
  expect((await book()).edited).toEqual([]);
});

test('changes made at once all stand', async () => {
  const { author, steward, answers, book } = await scene();
  await Promise.all([
    author.ok('PATCH', '/api/book', { title: 'Hens' }),
    steward.book('PATCH', '/api/book', { dedication: 'For Clare' }),
    author.ok('PATCH', '/api/book', { cover: { design: 'linen' } }),
    steward.book('POST', `/api/book/stories/${answers[1].id}/leave-out`),
    author.ok('POST', `/api/book/stories/${answers[2].id}/move`, { stageId: 'later-years' }),
  ]);
  expect(await book()).toMatchObject({
    title: 'Hens',
    dedication: 'For Clare',
    cover: { design: 'linen' },
    leftOut: [{ answerId: answers[1].id }],
    chapters: [{ stageId: 'childhood' }, { stageId: 'later-years' }],
  });
});

test('a cut or a story left out pauses its code until that is undone, or she says otherwise', async () => {
  const { author, answers, edit } = await scene(withBuiltIn, async (one) => (await newTake(one)).sound(0, frames(3)));
  await author.ok('PUT', '/api/listening');
  const [{ url }] = (await author.ok('GET', '/api/listening')).links;
  const plays = async () => (await new Visitor().send('GET', `/api/listen/${new URL(url).searchParams.get('t')}`)).ok;
  const archived = async () =>
    Object.keys(await unzipped(await (await author.send('GET', '/api/book/archive')).bytes())).join();
  for (const act of [
    () => edit('drank too much and ', ''),
    () => author.ok('POST', `/api/book/stories/${answers[0].id}/leave-out`),
  ]) {
    const { changeId } = await act();
    expect([await plays(), await archived()]).toEqual([false, expect.not.stringContaining('.mp3')]);
    await author.ok('DELETE', `/api/book/changes/${changeId}`);
    expect([await plays(), await archived()]).toEqual([true, expect.stringContaining('.mp3')]);
  }
  await edit('drank too much and ', '', { keepCode: true });
  expect(await plays()).toBe(true);
  await edit(' behind the house', '');
  expect(await plays()).toBe(false);
  await author.ok('PUT', `/api/listening/${answers[0].id}`);
  expect(await plays()).toBe(true);
});

test('she sees what her steward changed, and the steward’s page learns of what she hides', async () => {
  const { author, steward, answers, edit, show } = await scene();
  const stamp = async () => (await steward.ok('GET', `/api/circles/${author.id}/steward`)).stamp;
  await edit('hens', 'bantams', {}, steward.book);
  expect((await author.ok('GET', '/api/family')).stewardActions[0].change).toMatchObject({
    by: 'Clare',
    story: answers[0].questionText,
    before: 'We kept hens behind the house.',
    after: 'We kept bantams behind the house.',
  });
  const before = await stamp();
  expect(await stamp()).toBe(before);
  await show(0, 'private');
  expect(await stamp()).not.toBe(before);
  await author.ok('DELETE', `/api/responses/${answers[0].id}`);
  expect((await rowsHolding(author.id)).filter((row) => /bantams|hens/.test(row))).toEqual([]);
});

test('a writer that refuses is named to her and to the operator, and can be tried again', async () => {
  const { author, steward, generate } = await scene(
    withModel(() => {
      throw new Error('5007: no such model');
    }),
  );
  const failed = async () =>
    (await new Operator().ok('GET', '/api/admin/failures')).books.filter(({ authorId }) => authorId === author.id);
  expect(await generate()).toMatchObject({ status: 'ready', unwritten: ['Childhood'], checked: 0, upToDate: false });
  expect(await failed()).toMatchObject([{ unwritten: ['childhood'], reason: expect.stringContaining('unavailable') }]);
  steward.env = withModel();
  expect(await generate()).toMatchObject({ unwritten: [], checked: 2, upToDate: true });
  expect(await failed()).toEqual([]);
});

test('a write sent again under its key takes effect once, and gives the same reply only to its sender', async () => {
  const { author, steward, answers } = await scene();
  const key = { 'idempotency-key': 'first try' };
  const leaveOut = () => author.ok('POST', `/api/book/stories/${answers[0].id}/leave-out`, undefined, key);
  const [first, second] = await Promise.all([leaveOut(), leaveOut()]);
  expect([second, await leaveOut()]).toEqual([first, first]);
  expect((await rowsHolding(first.changeId)).map((row) => row.split(' ')[0])).toEqual(['changes']);
  await (await newAuthor()).refused('POST', `/api/book/stories/${answers[0].id}/leave-out`, undefined, key);

  for (const _ of [1, 2])
    await steward.ok('POST', `/api/circles/${author.id}/questions`, { question: 'Why hens?' }, key);
  expect((await author.ok('GET', '/api/family')).questions).toHaveLength(1);
});

test('a cut from a paragraph that has just been changed is refused, and not taken for done', async () => {
  const author = await newAuthor();
  const [kept, secret] = ['My father kept bees behind the barn.', 'He drank too much that winter.'];
  const [{ id }] = await tell(author, 'childhood', `${kept} ${secret}`);
  const edit = { paragraph: 0, was: `${kept} ${secret}` };
  await author.ok('PATCH', `/api/book/stories/${id}`, { ...edit, text: `${kept} He drank too much that spring.` });
  expect(await author.refused('PATCH', `/api/book/stories/${id}`, { ...edit, text: kept })).toMatchObject({
    code: 'edit_conflict',
  });
});

test('a cut that went with all her edits is not undone a second time', async () => {
  const { author, answers, edit, text } = await scene();
  const before = await text();
  const { changeId } = await edit('We kept hens behind the house.', '');
  await author.ok('DELETE', `/api/book/stories/${answers[0].id}/edits`);
  await author.ok('DELETE', `/api/book/changes/${changeId}`);
  expect(await text()).toBe(before);
});
