import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { storiesIn } from '../../schema/book';
import { ORIGINAL_PART_BYTES } from '../../schema/bring';
import { beginImport, bringWriting } from '../../test/worker/bring';
import { newAuthor, services, tell } from '../../test/worker/client';
import { confirmedAuthor, newHelper, newSteward } from '../../test/worker/family';
import { jpeg, photoForm } from '../../test/worker/photos';
import { frames, newSpeaker } from '../../test/worker/voice';
import { withModel } from '../../test/worker/writers';
import { unzipped } from '../../test/worker/zip';

const textsIn = (book) => storiesIn(book).map(({ paragraphs }) => paragraphs.map(({ text }) => text).join('\n\n'));
const filesOf = async (author) => (await services.files.list({ prefix: `authors/${author.id}/` })).objects;
const ask = (author) => author.ok('POST', '/api/memoir/next-question', { conversationId: `${author.id}.childhood` });

test('her writing reaches the book to the letter, in its order and under its titles, whoever writes the rest', async () => {
  const author = await newAuthor();
  await author.ok('PATCH', '/api/user/settings', { dateOfBirth: '1940-01-01' });
  const stories = [
    { title: 'The <b>Farm</b>', text: 'In 1990 um, we we lived on teh farm  .\n\nso it was\nand so it went' },
    { title: '', text: "I don't remember." },
    { title: 'Earlier', text: `In 1946 it snowed. ${'It went on and on. '.repeat(200).trim()}` },
  ];
  await bringWriting(author, stories);
  author.env = withModel();
  await author.ok('POST', '/api/book/editions');
  const book = await author.ok('GET', '/api/book');
  expect(book.chapters.map(({ id }) => id)).toEqual(['childhood']);
  expect(textsIn(book)).toEqual(stories.map(({ text }) => text));
  expect(storiesIn(book).map(({ title }) => title)).toEqual([
    'The <b>Farm</b>',
    expect.not.stringMatching(/brought/),
    'Earlier',
  ]);
  expect((await author.send('POST', '/api/autobiography/download/pdf')).status).toBe(200);
});

test('a chapter is proposed by a story’s date or question, or else by the story before it', async () => {
  const author = await newAuthor();
  await author.ok('PATCH', '/api/user/settings', { dateOfBirth: '1940-01-01' });
  const stories = [
    ['Preface', 'This is for you.'],
    ['', 'In 1948 we moved.'],
    ['', 'It rained.'],
    ['My Wedding Day', 'It was fine.'],
    ['Later Years', 'We gardened.'],
  ].map(([title, opening]) => ({ title, opening }));
  expect(await author.ok('POST', '/api/imports/chapters', { stories })).toEqual([
    'childhood',
    'childhood',
    'childhood',
    'young-adulthood',
    'later-years',
  ]);
});

test('a stage’s 50 neither block brought stories nor count them', async () => {
  const author = await newAuthor();
  await author.ok('PATCH', '/api/user/settings', { autoChapterGen: false });
  await bringWriting(
    author,
    Array.from({ length: 40 }, (_, at) => `Brought story ${at}.`),
  );
  await tell(author, 'childhood', ...Array.from({ length: 50 }, (_, at) => `I told story ${at} myself.`));
  const { stories } = await bringWriting(author, ['One more.']);
  await author.ok('PATCH', `/api/responses/${stories[0].answerId}`, {
    originalTranscript: 'One one more.',
    manner: 'spoken',
  });
  expect(textsIn(await author.ok('GET', '/api/book'))).toHaveLength(91);
  expect(textsIn(await author.ok('GET', '/api/book'))).toContain('One one more.');
});

test('an interrupted import resumes without doubling, and a finished one takes nothing more', async () => {
  const author = await newAuthor();
  const begun = await beginImport(author);
  await begun.write('First.');
  expect(await author.refused('POST', begun.at('/finish'))).toMatchObject({
    message: expect.stringMatching(/Not all of the file/),
  });
  expect(await author.ok('PUT', begun.at(), begun.described)).toEqual({ keepsOriginal: true, missingParts: [0] });
  await Promise.all([begun.write('First.', 'Second.'), begun.write('First.', 'Second.')]);
  const { stories } = await begun.finish();
  await author.ok('DELETE', `/api/responses/${stories[0].answerId}`);
  expect((await author.refused('PUT', begun.at(), begun.described)).code).toBe('already_done');
  await expect(begun.write('First.')).rejects.toThrow('already_done');
  expect(textsIn(await author.ok('GET', '/api/book'))).toEqual(['Second.']);
});

test('an import goes on only with the choices that it began with, which are kept until it is finished', async () => {
  const author = await newAuthor();
  const choices = [{ title: 'Hens', stageId: 'childhood' }, { stageId: null }];
  const begun = await beginImport(author, { choices });
  expect(await author.ok('GET', '/api/imports')).toMatchObject([{ visibility: 'family', choices }]);
  for (const other of [{ visibility: 'private' }, { choices: [choices[0], { stageId: null, joined: true }] }]) {
    expect(await author.refused('PUT', begun.at(), { ...begun.described, ...other })).toMatchObject({
      code: 'edit_conflict',
      message: expect.stringMatching(/with other choices/),
    });
  }
  await author.ok('PUT', begun.at(), { ...begun.described, choices: [{ ...choices[0], leftOut: false }, choices[1]] });
  expect((await begun.finish()).choices).toBeNull();
});

test('of two tabs that begin one file with different choices, one is told so', async () => {
  const author = await newAuthor();
  const begin = (visibility) => beginImport(author, { id: 'ab'.repeat(12), visibility });
  const outcomes = await Promise.allSettled([begin('family'), begin('private')]);
  const begun = outcomes.flatMap(({ value }) => value?.described.visibility ?? []);
  expect((await author.ok('GET', '/api/imports')).map(({ visibility }) => visibility)).toEqual(begun);
});

test('the interviewer knows her people at once, does not ask again, and does not console her for a file', async () => {
  const author = await newAuthor();
  const filler = Array.from({ length: 30 }, (_, at) => `It rained on day ${at}.`);
  const [first] = await author.ok('GET', '/api/life-stages/childhood/questions');
  const brought = await bringWriting(author, [
    ...filler,
    { title: first.question, text: 'I would show you the mill.' },
    'My sister Ruth died that winter, and I never got over it.',
  ]);
  const facts = await env.DB.prepare('select facts from life_facts where author_id = ?').bind(author.id).first();
  expect(facts.facts).toContain('Ruth');
  const asked = [];
  for (let turn = 0; turn < 12; turn++) {
    const { question } = await ask(author);
    asked.push(question);
    await author.ok('POST', '/api/responses', { questionId: question.id, originalTranscript: 'It was fine.' });
  }
  expect(asked.map(({ id }) => id)).not.toContain(first.id);
  expect(asked.filter(({ acknowledgement }) => acknowledgement)).toEqual([]);

  await author.ok('DELETE', brought.at());
  expect((await author.ok('GET', '/api/life-stages/childhood/questions'))[0].skippedAt).toBeNull();
});

test('one request takes an import back whole, and leaves the rest', async () => {
  const author = await newAuthor();
  await tell(author, 'childhood', 'We kept hens behind the barn.');
  author.env = withModel();
  await author.ok('POST', '/api/book/editions');
  const before = await author.ok('GET', '/api/book');
  const begun = await beginImport(author);
  await begun.write('My aunt Zelda kept bees.', 'My uncle Quentin kept goats.');
  await author.ok('POST', begun.at('/photos'), ...(await photoForm({ place: 0, caption: 'Bees' })));
  await author.ok('POST', begun.at('/photos'), ...(await photoForm({ full: jpeg({ shade: 2 }) })));
  await begun.finish();
  await author.ok('POST', '/api/book/editions');
  expect(storiesIn(await author.ok('GET', '/api/book')).flatMap(({ photos = [] }) => photos)).toMatchObject([
    { caption: 'Bees' },
  ]);

  await author.ok('DELETE', begun.at());
  expect(await author.ok('GET', '/api/book')).toEqual(before);
  expect([await author.ok('GET', '/api/imports'), await author.ok('GET', '/api/tray'), await filesOf(author)]).toEqual([
    [],
    [],
    [],
  ]);
  const exported = await unzipped(await (await author.send('POST', '/api/user/export', author.account)).bytes());
  expect(JSON.stringify(exported)).not.toMatch(/Zelda|Quentin/);
});

test('an original comes back byte for byte, to her alone, until she erases it', async () => {
  const author = await confirmedAuthor();
  const [helper, steward] = [await newHelper(author), await newSteward(author)];
  const original = `${'x'.repeat(ORIGINAL_PART_BYTES)}the end`;
  const { id, at, write } = await beginImport(helper, { author, content: original, name: '../Mémoire "1"\r\n.txt' });
  await write('We kept hens.');
  expect((await helper.refused('PUT', at('/original/1'), 'short')).message).toMatch(/should have 7 bytes/);
  await helper.ok('PUT', at('/original/1'), 'the end');
  await helper.ok('PUT', at('/original/0'), original.slice(0, ORIGINAL_PART_BYTES));
  await helper.ok('POST', at('/finish'));

  const reply = await author.send('GET', `/api/imports/${id}/original`);
  expect(Buffer.from(await reply.bytes()).equals(Buffer.from(original))).toBe(true);
  expect(reply.headers.get('content-disposition')).toContain('filename=".._M_moire _1_ .txt"');
  for (const other of [helper, steward]) expect((await other.refused('GET', at('/original'))).status).toBe(404);
  const names = async (who, ...request) =>
    Object.keys(await unzipped(await (await who.send(...request)).bytes())).join();
  expect(await names(author, 'POST', '/api/user/export', author.account)).toContain(
    `originals/${id.slice(0, 8)}-.._Mémoire`,
  );
  expect(await names(steward, 'GET', steward.forHer('/api/book/archive'))).not.toContain('originals');

  await author.ok('DELETE', `/api/imports/${id}/original`);
  expect((await filesOf(author)).filter(({ key }) => key.includes('originals'))).toEqual([]);
  expect(await author.ok('GET', '/api/imports')).toMatchObject([{ hasOriginal: false, stories: [{ hasWords: true }] }]);
});

test('a helper sees only their own imports, she is told of them, and they outlast the helper’s account', async () => {
  const author = await confirmedAuthor();
  const helper = await newHelper(author);
  const hers = await bringWriting(author, ['A secret.'], { name: 'Diary.txt', visibility: 'private' });
  await bringWriting(helper, ['We kept hens.'], { author });
  expect(await helper.ok('GET', `/api/imports?story=${author.id}`)).toMatchObject([{ name: 'Memoir.docx' }]);
  expect((await helper.refused('DELETE', `/api/imports/${hers.id}?story=${author.id}`)).status).toBe(404);
  expect((await author.ok('GET', '/api/family')).helperActions).toMatchObject([
    { by: 'Clare', action: 'Brought in the file “Memoir.docx”' },
  ]);
  await env.DB.prepare('delete from people where id = ?').bind(helper.id).run();
  expect(textsIn(await author.ok('GET', '/api/book'))).toEqual(['We kept hens.']);
  await author.ok('POST', '/api/user/delete', author.account);
  expect(await filesOf(author)).toEqual([]);
});

test('each story of a recording holds only its own sound, and finds its chapter once it has words', async () => {
  const heard = ['When I was fifteen we sold the farm.', 'When I was seventy I took up the fiddle.'];
  const author = await newSpeaker(async () => ({ text: heard.shift() }));
  const begun = await beginImport(author, { kind: 'recording', name: 'Tape.mp3' });
  const sounds = [frames(200, 1), frames(150, 7)];
  await begun.record(0, sounds[0]);
  await begun.record(1, sounds[1], 'childhood');
  expect(await author.ok('PUT', begun.at('/stories/0'), { title: '', stageId: 'later-years' })).toEqual({
    whole: true,
  });
  const { stories } = await begun.finish();
  expect(stories.map(({ hasWords }) => hasWords)).toEqual([false, false]);
  await author.cron(0);
  expect(await author.ok('POST', begun.at('/words'))).toEqual({ waiting: 0, due: false });

  for (const [place, { answerId }] of stories.entries()) {
    expect(await (await author.send('GET', `/api/responses/${answerId}/recording`)).bytes()).toEqual(sounds[place]);
  }
  await author.ok('PUT', '/api/listening');
  const book = await author.ok('GET', '/api/book');
  expect(book.chapters.map(({ id }) => id)).toContain('childhood');
  expect(book.chapters).toHaveLength(2);
  expect(storiesIn(book).map(({ listenUrl }) => listenUrl)).toEqual([expect.any(String), expect.any(String)]);

  // Words that were written down for her are no work of hers, so nothing is asked.
  await author.ok('DELETE', begun.at());
  expect(await author.ok('GET', '/api/user/responses')).toEqual([]);
});

test('a photo in the tray becomes a question, or goes to a story', async () => {
  const author = await newAuthor();
  const [answer] = await tell(author, 'childhood', 'We kept hens behind the barn.');
  const begun = await beginImport(author, { kind: 'photo' });
  const add = async (shade) => author.ok('POST', begun.at('/photos'), ...(await photoForm({ full: jpeg({ shade }) })));
  const [asked, , moved] = [await add(1), await add(1), await add(2)];
  expect(await author.ok('GET', '/api/tray')).toHaveLength(2);

  await author.ok('PATCH', `/api/tray/${moved.id}`, { caption: 'The hens' });
  await author.ok('POST', `/api/tray/${moved.id}/story`, { answerId: answer.id });
  await author.ok('POST', `/api/tray/${asked.id}/question`);
  const { question } = await ask(author);
  expect(question).toMatchObject({ question: 'Who is in this picture?', photoId: expect.any(String) });
  await author.ok('POST', '/api/responses', {
    questionId: question.id,
    originalTranscript: 'That is my aunt Zelda by the gate.',
  });
  const photos = storiesIn(await author.ok('GET', '/api/book')).map((story) =>
    story.photos.map(({ caption }) => caption),
  );
  expect(photos.toSorted()).toEqual([[''], ['The hens']]);
  expect(await author.ok('GET', '/api/tray')).toMatchObject([{ id: asked.id, asked: true }]);
});

test.each([
  [{ text: ' \n ' }, /some words/],
  [{ text: 'x'.repeat(100_001) }, /100,000 characters/],
  [{ title: 'x'.repeat(401) }, /400 characters/],
  [{ stageId: 'afterlife' }, /must be one of/],
])('a bad story is refused with its cause: %#', async (fault, message) => {
  const author = await newAuthor();
  const { at } = await beginImport(author);
  const story = { place: 0, title: '', stageId: 'childhood', text: 'Fine.' };
  const refusal = await author.refused('POST', at('/stories'), { stories: [story, { ...story, place: 1, ...fault }] });
  expect(refusal.message).toMatch(message);
  expect(await author.ok('GET', '/api/user/responses')).toEqual([]);
});
