import { env } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { m } from '#messages';
import { locales } from '#messages/runtime';
import { NEUTRAL_QUESTION } from '../../schema/answers';
import { bookSaying } from '../../test/sample-book';
import { bringWriting } from '../../test/worker/bring';
import { newAuthor, services, tell } from '../../test/worker/client';
import { textOfEpub, textOfWordFile, unzipped } from '../../test/worker/zip';
import { readyToSet } from './files';
import { bookFromText, plainText } from './plain-text';

const PEOPLE = [
  { name: 'Ñico', relation: 'brother' },
  { name: 'Nuria', relation: 'hermana' },
  { name: 'Óscar', relation: 'uncle' },
  { name: 'Don Juan de la Vega Ruiz' },
  { name: 'José María Álvarez' },
];

async function spanishAuthor() {
  const author = await newAuthor('legacy');
  await author.ok('PATCH', '/api/user/settings', { language: 'es-MX' });
  await tell(author, 'childhood', 'En la casa siempre se hablaba de Ñico, de Nuria, de Óscar, de Vega y de Álvarez.');
  for (const person of PEOPLE) await author.ok('PUT', `/api/people-and-years/${crypto.randomUUID()}`, person);
  return author;
}

test('a Spanish book has Spanish headings, and its index is in Spanish order', async () => {
  const book = await (await spanishAuthor()).ok('GET', '/api/book');
  expect([book.title, book.chapters[0].title]).toEqual(['La historia de mi vida', 'La niñez']);
  expect(book.family.map(([label]) => label)).toEqual(['Tíos', 'Hermanos']);
  expect(book.index.map(({ label }) => label)).toEqual([
    'Álvarez, José María',
    'Nuria (hermana)',
    'Ñico (hermano)',
    'Óscar (tío)',
    'Vega Ruiz, Don Juan de la',
  ]);
  const text = plainText({ ...book, voices: [{ id: 'a', name: 'Clara', text: 'Cantaba.' }] });
  expect(text).toMatch(/^La historia de mi vida\n\npor .*Capítulo 1: La niñez.*Otras voces\n\n> Clara recuerda:/s);
  expect(bookFromText(text, book).chapters.map(({ title }) => title)).toEqual(['La niñez']);
});

test('so have its files', async () => {
  const author = await spanishAuthor();
  const download = async (path) => (await author.send('GET', `/api/${path}`)).bytes();
  const [word, epub] = [await download('autobiography/download/word'), await download('autobiography/download/epub')];
  const page = (await unzipped(await download('book/archive')))['index.html'];
  for (const text of [await textOfWordFile(word), await textOfEpub(epub), page]) {
    expect(text).toMatch(/La niñez.*La familia/s);
    expect(text).not.toMatch(/Contents|Family|Index of|Beginning|Childhood/);
  }
});

test('its words are broken at Spanish syllables, and its names are not', async () => {
  const { syllables } = await readyToSet(services, { ...bookSaying(''), language: 'es-ES' });
  const breaks = syllables.get('es-ES');
  const broken = (word) => [0, ...breaks(word)].map((at, n, all) => word.slice(at, all[n + 1])).join('-');
  expect(['«¿carretera?»', 'muchachos', 'compañeros', 'Nicaragua'].map(broken)).toEqual([
    '«¿ca-rre-tera?»',
    'mu-cha-chos',
    'com-pa-ñe-ros',
    'Nicaragua',
  ]);
});

test('the neutral question leads in in Spanish, and can be edited as it is read', async () => {
  const author = await newAuthor();
  await author.ok('PATCH', '/api/user/settings', { language: 'es-MX' });
  const [{ id }] = await tell(author, 'childhood', 'Sí, casi siempre con mi abuela.');
  await env.DB.prepare('update answers set question_text = ? where id = ?').bind(NEUTRAL_QUESTION, id).run();
  const leadIn = async () => (await author.ok('GET', '/api/book')).chapters[0].stories[0].paragraphs[0];
  const { kind, text: was } = await leadIn();
  expect([kind, was]).toEqual(['lead-in', expect.stringMatching(/^¿/)]);
  await author.ok('PATCH', `/api/book/stories/${id}`, { paragraph: 0, was, text: '¿Iba al mercado?' });
  expect(await leadIn()).toMatchObject({ text: '¿Iba al mercado?' });
});

test.each(locales)('a long story brought from a page in %s goes on in the language of the book', async (locale) => {
  const titles = [
    m.bring_title_continued({ title: 'Toluca, 1950 (la finca)' }, { locale }),
    m.bring_untitled_continued({}, { locale }),
    'Toluca, 1950 (la finca)',
  ];
  const printedFor = async (language) => {
    const author = await newAuthor('legacy');
    await author.ok('PATCH', '/api/user/settings', { language });
    await bringWriting(
      author,
      titles.map((title, at) => ({ title, text: `Toluca ${at}.` })),
    );
    return (await author.ok('GET', '/api/book')).chapters[0].stories.map(({ title }) => title);
  };
  expect(await printedFor('es-MX')).toEqual(['Toluca, 1950 (la finca) (continuación)', 'Continuación', titles[2]]);
  expect(await printedFor('en-US')).toEqual(['Toluca, 1950 (la finca), continued', 'Continued', titles[2]]);
});
