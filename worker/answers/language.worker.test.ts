import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { answers } from '../../schema/tables/answers';
import { newAuthor, services } from '../../test/worker/client';
import { unzipped } from '../../test/worker/zip';
import { readyToSet } from '../book/files';
import { bodyPages } from '../typeset/pdf/layout/body';
import { STANDARD } from '../typeset/pdf/layout/design';
import { literata } from '../typeset/pdf/type/literata';

const ENGLISH = 'um we moved to the farm in nineteen fifty two and uh we kept hens behind the house';
const SPANISH = 'Mi madre cantaba en la cocina mientras preparaba la cena para todos nosotros.';

const speak = (author, language) => author.ok('PATCH', '/api/user/settings', { language });
const say = (author, originalTranscript, more = {}) =>
  author.ok('POST', '/api/responses', { stageId: 'childhood', originalTranscript, ...more });

test('a story stays as it was when she changes her language, even once she has edited it', async () => {
  const author = await newAuthor();
  const told = await say(author, ENGLISH);
  const [before] = (await author.ok('GET', '/api/book')).chapters[0].stories;
  expect([told.language, before.language]).toEqual(['en-US', undefined]);
  expect(told.processedSummary).not.toMatch(/\bum\b/i);
  await speak(author, 'es-MX');
  expect(await author.ok('GET', '/api/user/responses')).toEqual([told]);
  expect((await author.ok('GET', '/api/book')).chapters[0].stories).toMatchObject([{ ...before, language: 'en-US' }]);
  const edited = await author.ok('PATCH', `/api/responses/${told.id}`, { originalTranscript: `${ENGLISH} too` });
  expect([edited.language, (await say(author, SPANISH)).language]).toEqual(['en-US', 'es-MX']);
});

test('a write may name the language, or change only that', async () => {
  const author = await newAuthor();
  const { id, language } = await say(author, ENGLISH, { language: 'de-DE' });
  const change = (to) => ['PATCH', `/api/responses/${id}`, { originalTranscript: ENGLISH, language: to }];
  expect(language).toBe('de-DE');
  expect(await author.ok(...change('en-GB'))).toMatchObject({ language: 'en-GB', revision: 2 });
  expect(await author.refused(...change('"><b>'))).toMatchObject({ code: 'invalid_input' });
});

test('a draft takes her language with its first words, and an older answer follows hers', async () => {
  const author = await newAuthor();
  const [question] = await author.ok('GET', '/api/life-stages/childhood/questions');
  const { id } = await author.ok('POST', '/api/responses/draft', { questionId: question.id });
  const autosave = async (originalTranscript) =>
    (await author.ok('PATCH', `/api/responses/${id}/autosave`, { originalTranscript })).language;
  await speak(author, 'es-ES');
  await autosave('Mi madre');
  await speak(author, 'fr-FR');
  expect(await autosave(SPANISH)).toBe('es-ES');
  await services.db.update(answers).set({ language: null }).where(eq(answers.id, id));
  expect(await autosave('Mi madre cantaba')).toBe('fr-FR');
});

test('a story in another language than the book’s is tagged and hyphenated by its own', async () => {
  const author = await newAuthor('legacy');
  await say(author, ENGLISH);
  await say(author, SPANISH, { language: 'es-MX' });
  const open = async (path) => unzipped(await (await author.send('GET', `/api/${path}`)).bytes());
  const word = (await open('autobiography/download/word'))['word/document.xml'];
  expect(word).toContain(`<w:lang w:val="es-MX"/></w:rPr><w:t xml:space="preserve">${SPANISH}`);
  const epub = (await open('autobiography/download/epub'))['EPUB/chapter-1-1.xhtml'];
  expect(epub).toContain(`xml:lang="es-MX">${SPANISH}`);
  expect(epub).toContain('<p class="text">We moved');
  expect((await open('book/archive'))['index.html']).toContain(`lang="es-MX">${SPANISH}`);

  // English patterns leave alone a word with an accent.
  await say(author, 'compañerísimos '.repeat(60), { language: 'es-MX', manner: 'written' });
  const book = await readyToSet(services, await author.ok('GET', '/api/book'));
  const words = [...bodyPages(book, STANDARD, literata().faces)].flatMap(({ items }) =>
    items.flatMap((item) => item.words?.map(({ text }) => text) ?? []),
  );
  expect(words.some((text) => /^com\S*-$/.test(text))).toBe(true);
});

test('a stage’s questions and answers are downloaded in the language of her screens', async () => {
  const author = await newAuthor();
  await say(author, SPANISH);
  await author.ok('PATCH', '/api/user/settings', { locale: 'es' });
  const reply = await author.send('GET', '/api/responses/download/childhood', undefined, { 'accept-language': 'es' });
  expect(reply.headers.get('content-disposition')).toContain('_preguntas_y_respuestas.txt');
  expect(await reply.text()).toMatch(
    /\(edad: 6-12\)\nPreguntas y respuestas.*Pregunta 1: Una historia mía\n\nMi madre/s,
  );
});
