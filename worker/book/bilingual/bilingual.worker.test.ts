import { env } from 'cloudflare:workers';
import { beforeEach, expect, test } from 'vitest';
import { storiesIn } from '../../../schema/book';
import { HOUR, later } from '../../../schema/calendar';
import { translatorWith } from '../../../test/stand-ins/writer';
import { mailTo, newAuthor, tell } from '../../../test/worker/client';
import { confirmedAuthor, newHelper, newMember } from '../../../test/worker/family';
import { rowsHolding } from '../../../test/worker/rows';
import { withModel } from '../../../test/worker/writers';
import { textOfEpub, textOfWordFile, unzipped } from '../../../test/worker/zip';
import { openServices } from '../../platform/services';
import { translateDueBooks } from './by-model';

const MILL = 'En 1948 mi hermana Ynés y yo llevábamos el maíz al molino de Tepic, y volvíamos de noche por el río.';
const MILL_EN = 'In 1948 my sister Ynés and I took the corn to the mill in Tepic, and came back at night by the river.';
const SECRET = 'El molinero escondía un revólver debajo de los costales, y nadie lo sabía más que nosotras.';
const SECRET_EN = 'The miller hid a handgun under the sacks, and nobody knew it but us.';
const GLOSSARY = { [MILL]: MILL_EN, [SECRET]: SECRET_EN };

// The cron looks at every author.
beforeEach(() => env.DB.exec('delete from second_languages'));

async function bilingualAuthor(write = translatorWith(GLOSSARY), texts = [`${MILL}\n\n${SECRET}`]) {
  const author = await confirmedAuthor();
  await author.ok('PATCH', '/api/user/settings', { language: 'es-MX', autoChapterGen: false });
  const [answer] = await tell(author, 'childhood', ...texts);
  const [helper, asked] = [await newHelper(author), []];
  const bindings = withModel((request) => {
    asked.push(request.data);
    return write(request);
  });
  if (write) author.env = bindings;
  await author.ok('PUT', '/api/translations/language', { language: 'en' });
  const cron = (hours = 0) =>
    translateDueBooks({ ...openServices(bindings), now: () => later(new Date(), hours * HOUR) });
  const story = async () => storiesIn(await author.ok('GET', '/api/book'))[0];
  const type = (original, text, confirmed?) =>
    helper.help('POST', '/api/translations/corrections', {
      story: answer.id,
      passages: [{ original, text }],
      confirmed,
    });
  return { author, answer, helper, asked, cron, story, type };
}

const textsOf = ({ translation }) => translation?.paragraphs.map(({ text }) => text);
const lastPassage = ({ stories }) => stories[0].passages.at(-1);
const download = async (who, path) => (await who.send('GET', path)).bytes();

test('each story is followed by its translation, marked as one, in every file', async () => {
  const { author, cron, story } = await bilingualAuthor();
  await cron();
  expect(await story()).toMatchObject({
    paragraphs: [{ text: MILL }, { text: SECRET }],
    translation: { by: 'model', language: 'en', paragraphs: [{ text: MILL_EN }, { text: SECRET_EN }] },
  });
  const inOrder = /revólver.*Machine translation.*took the corn.*handgun/s;
  const [word, epub] = [
    await download(author, '/api/autobiography/download/word'),
    await download(author, '/api/autobiography/download/epub'),
  ];
  const archive = await unzipped(await download(author, '/api/book/archive'));
  for (const text of [
    await textOfWordFile(word),
    await textOfEpub(epub),
    archive['index.html'],
    archive['My_Autobiography.txt'],
  ])
    expect(text).toMatch(inOrder);
  expect((await unzipped(word))['word/document.xml']).toMatch(/<w:lang w:val="en"\/><\/w:rPr><w:t[^>]*>In 1948/);
  expect(JSON.stringify(await unzipped(epub))).toMatch(/xml:lang=\\"en\\">In 1948/);

  await author.ok('PUT', '/api/translations/language', { language: null });
  expect(await story()).not.toHaveProperty('translation');
});

test('the cron translates what is new, once, and never a private story', async () => {
  const { author, asked, cron } = await bilingualAuthor();
  await cron();
  await cron();
  expect(asked).toHaveLength(1);
  const told = await tell(
    author,
    'childhood',
    ...Array.from(
      { length: 9 },
      (_, at) => `La vaca número ${at} daba mucha leche todas las mañanas de aquel invierno tan largo.`,
    ),
  );
  await author.ok('PATCH', `/api/responses/${told[0].id}/visibility`, { visibility: 'private' });
  await cron();
  expect(JSON.stringify(asked)).not.toContain('número 0');
  const { stories } = await author.ok('GET', '/api/translations');
  expect(stories.map(({ printed }) => printed)).toEqual(Array(9).fill(true));
});

test('a story told in the second language is translated into the book’s', async () => {
  const { author, answer, asked, cron, story } = await bilingualAuthor(translatorWith({ [MILL_EN]: MILL }), [MILL_EN]);
  await env.DB.prepare(`update answers set language = 'en-US' where id = ?`).bind(answer.id).run();
  await cron();
  expect(asked[0]).toMatchObject({ from: 'en', into: 'es' });
  expect((await story()).translation).toMatchObject({ language: 'es', paragraphs: [{ text: MILL }] });
  expect(await author.refused('PUT', '/api/translations/language', { language: 'es' })).toMatchObject({
    field: 'language',
  });
});

test('a translation that changes a year is sent back once, and then held until somebody corrects it', async () => {
  const wrong = MILL_EN.replace('1948', '1984');
  const { author, asked, cron, story, type } = await bilingualAuthor(translatorWith({ ...GLOSSARY, [MILL]: wrong }));
  await cron();
  await cron();
  const mismatches = [
    { kind: 'lost', words: '1948' },
    { kind: 'added', words: '1984' },
  ];
  expect(asked.slice(1)).toMatchObject([{ passages: [{ text: MILL, rejected: { mismatches } }] }]);
  expect(await story()).not.toHaveProperty('translation');
  const [{ printed, passages }] = (await author.ok('GET', '/api/translations')).stories;
  expect([printed, passages[1]]).toMatchObject([false, { state: 'held', text: wrong, mismatches }]);

  expect(await type(MILL, wrong)).toEqual({ saved: false, mismatches: [{ original: MILL, found: mismatches }] });
  await type(MILL, MILL_EN);
  expect((await story()).translation).toMatchObject({
    by: 'corrected',
    paragraphs: [{ text: MILL_EN }, { text: SECRET_EN }],
  });
});

test('a model that is down is left alone for a while, and the book is whole meanwhile', async () => {
  let down = true;
  const { author, asked, cron, story } = await bilingualAuthor((request) => {
    if (down) throw new Error('3040: out of capacity');
    return translatorWith(GLOSSARY)(request);
  });
  await cron();
  down = false;
  await cron();
  expect(asked).toHaveLength(1);
  expect(await author.ok('GET', '/api/translations')).toMatchObject({ stopped: 'unreachable' });
  expect((await story()).paragraphs).toHaveLength(2);
  await cron(1);
  expect(textsOf(await story())).toEqual([MILL_EN, SECRET_EN]);
});

test('a helper’s correction stands, is listed for her, and can be undone', async () => {
  const { author, cron, story, type } = await bilingualAuthor();
  await cron();
  const better = SECRET_EN.replace('handgun', 'revolver');
  const { id } = await type(SECRET, better);
  await author.ok('POST', '/api/translations/round');
  expect(textsOf(await story())).toEqual([MILL_EN, better]);
  const deeds = async () => (await author.ok('GET', '/api/family')).helperActions;
  expect(await deeds()).toMatchObject([{ kind: 'translation', by: 'Clare', subjectId: id, opening: better }]);

  await author.ok('DELETE', `/api/translations/corrections/${id}`);
  expect(textsOf(await story())).toEqual([MILL_EN, SECRET_EN]);
  expect(await deeds()).toMatchObject([{ subjectId: null }]);
});

test('a changed original flags its correction, and only she sees the translation of what she has cut', async () => {
  const { author, answer, helper, cron, story, type } = await bilingualAuthor();
  await cron();
  const better = SECRET_EN.replace('sacks', 'flour sacks');
  await type(SECRET, better);
  const edit = (text) => author.ok('PATCH', `/api/book/stories/${answer.id}`, { paragraph: 1, text });

  await edit(`${SECRET} Era muy callado.`);
  await cron();
  expect(await story()).not.toHaveProperty('translation');
  expect(lastPassage(await helper.help('GET', '/api/translations'))).toMatchObject({ state: 'changed', text: better });

  await edit(SECRET.replace('un revólver ', 'algo '));
  await cron();
  const helpers = await helper.help('GET', '/api/translations');
  expect(lastPassage(helpers)).toMatchObject({ state: 'changed', text: '' });
  const family = await helper.ok('GET', `/api/circles/${author.id}`);
  expect(JSON.stringify([helpers, family, await author.ok('GET', '/api/book')])).not.toContain('handgun');
  expect(lastPassage(await author.ok('GET', '/api/translations'))).toMatchObject({ earlier: better });
  await expect(type(SECRET, better)).rejects.toThrow('edit_conflict');
});

test('without a model the family type it, and confirm a name that differs', async () => {
  const { author, story, type } = await bilingualAuthor(null);
  expect(await author.ok('POST', '/api/translations/round')).toMatchObject({
    hasModel: false,
    stories: [{ printed: false }],
  });
  await type(SECRET, SECRET_EN);
  expect(await story()).not.toHaveProperty('translation');
  const anglicized = MILL_EN.replace('Ynés', 'Agnes');
  expect(await type(MILL, anglicized)).toMatchObject({ saved: false });
  await type(MILL, anglicized, true);
  expect((await story()).translation).toMatchObject({
    by: 'people',
    paragraphs: [{ text: anglicized }, { text: SECRET_EN }],
  });
});

test('her family read the translations of shared stories, and of no others', async () => {
  const { author, answer, helper, cron } = await bilingualAuthor();
  await cron();
  const member = await newMember(Object.assign(author, { env }));
  const [shared] = (await member.ok('GET', `/api/circles/${author.id}`)).stories;
  expect(textsOf(shared)).toEqual([MILL_EN, SECRET_EN]);
  expect(await textOfEpub(await download(member, `/api/circles/${author.id}/epub`))).toContain('handgun');

  await author.ok('PATCH', `/api/responses/${answer.id}/visibility`, { visibility: 'book' });
  expect(JSON.stringify(await member.ok('GET', `/api/circles/${author.id}`))).not.toContain('handgun');
  await author.ok('PATCH', `/api/responses/${answer.id}/visibility`, { visibility: 'private' });
  expect(await helper.help('GET', '/api/translations')).toMatchObject({ stories: [] });
});

test('correcting a name corrects its translations, and not a word that is spelled like it', async () => {
  const [told, translated] = [
    'Mi primo Will vendía pan en la plaza, y siempre me guardaba el más dorado.',
    'My cousin Will sold bread in the square, and you will see that he kept me the best.',
  ];
  const { author, story, type } = await bilingualAuthor(null, [told]);
  await type(told, translated);
  const respelling = { from: 'Will', to: 'Güil' };
  const places = await author.ok('POST', '/api/names/places', respelling);
  const { id } = await author.ok('POST', '/api/names/corrections', { ...respelling, places });
  expect(textsOf(await story())).toEqual([translated.replace('Will', 'Güil')]);
  await author.ok('DELETE', `/api/names/corrections/${id}`);
  expect(textsOf(await story())).toEqual([translated]);
});

test('translations are in her export, and are erased with their story and with her account', async () => {
  const [word, other] = [
    `zz${Date.now().toString(36).replace(/\d/g, 'q')}`,
    `yy${Date.now().toString(36).replace(/\d/g, 'q')}`,
  ];
  const glossary = { [MILL]: `${MILL_EN} ${word}`, [SECRET]: `${SECRET_EN} ${other}` };
  const { author, answer, cron } = await bilingualAuthor(translatorWith(glossary), [MILL, SECRET]);
  await cron();
  const proof = { password: author.account.password };
  const files = await unzipped(await (await author.send('POST', '/api/user/export', proof)).bytes());
  expect(files['data/translations.json']).toContain(word);
  await author.ok('DELETE', `/api/responses/${answer.id}`);
  expect([(await rowsHolding(word)).length, (await rowsHolding(other)).length]).toEqual([0, 1]);
  await author.ok('POST', '/api/user/delete', proof);
  expect(await rowsHolding(other)).toEqual([]);
});

test('a plan without the book has no second language', async () => {
  const author = await newAuthor();
  await env.DB.prepare('delete from grants where author_id = ?').bind(author.id).run();
  expect(await author.refused('PUT', '/api/translations/language', { language: 'es' })).toMatchObject({
    code: 'subscription_required',
  });
});

test('her helper’s deeds, the names of her files and the news of a question are in her language', async () => {
  const { author, helper, type } = await bilingualAuthor(null);
  await author.ok('PATCH', '/api/user/settings', { locale: 'es' });
  await type(MILL, MILL_EN);
  const spanish = { 'accept-language': 'es' };
  const { helperActions } = await author.ok('GET', '/api/family', undefined, spanish);
  expect(helperActions).toMatchObject([{ action: 'Escribió o corrigió una traducción' }]);
  const file = await author.send('GET', '/api/autobiography/download/word', undefined, spanish);
  await file.bytes();
  expect(file.headers.get('content-disposition')).toContain('"Mi_autobiografia.docx"');
  await helper.ok('POST', `/api/circles/${author.id}/questions`, { question: 'Why?' });
  expect(mailTo(author.account.email)[0].subject).toBe('Clare le envió una pregunta');
});

const QUESTION = 'What did you and Ruth do in 1950?';

test.each([
  ['is translated for her, beside the original', '¿Qué hacían usted y Ruth en 1950?', true],
  ['stays as it is if its translation fails the check', '¿Qué hacían usted y Rosa en 1950?', false],
  ['stays as it is if the model fails', null, false],
])('a relative’s question %s', async (_, translated, used) => {
  const author = await confirmedAuthor();
  await author.ok('PATCH', '/api/user/settings', { language: 'es-MX' });
  const member = await newMember(author);
  member.env = withModel((request) => {
    if (!translated) throw new Error('3040: out of capacity');
    return translatorWith({ [QUESTION]: translated })(request);
  });
  await member.ok('POST', `/api/circles/${author.id}/questions`, { question: QUESTION });
  const { question } = await author.ok('POST', '/api/memoir/next-question', {
    conversationId: `${author.id}.childhood`,
  });
  expect([question.question, question.prompt.includes(QUESTION)]).toEqual([used ? translated : QUESTION, used]);
  expect((await member.ok('GET', `/api/circles/${author.id}`)).questions).toMatchObject([{ question: QUESTION }]);
});
