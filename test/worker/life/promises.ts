// What must hold after every step.
import { env } from 'cloudflare:workers';
import { expect } from 'vitest';
import { sourcesOf } from '../../../schema/book';
import { textOfEpub, textOfWordFile, unzipped } from '../zip';
import { wordsIn } from './life';

const TABLES =
  'answers revisions questions stories edits cuts changes corrections relabelings name_hints life_facts life_entries steward_actions translations'.split(
    ' ',
  );

const wordsWhere = (life, test) =>
  [...life.words].filter(([, facts]) => facts.owners.length > 0 && test(facts)).map(([word]) => word);
export const hidden = (life) => wordsWhere(life, ({ owners }) => owners.every(life.isHidden));
export const cut = (life) => wordsWhere(life, (facts) => facts.cut);

export function expectNone(words, view, what) {
  const shown = new Set(wordsIn(typeof view === 'string' ? view : JSON.stringify(view)));
  expect(
    words.filter((word) => shown.has(word)),
    what,
  ).toEqual([]);
}

/** A story of several answers is left out and put back whole, so the book says which those were. */
function noteLeftOut(life, mayChange) {
  const leftOut = new Set(life.book.leftOut.map(({ answerId }) => answerId));
  for (const answer of life.standing.filter(({ id }) => !life.isHidden(id))) {
    if (answer.mustBe) expect(leftOut.has(answer.id), 'left out').toBe(answer.mustBe === 'out');
    else if (!mayChange && !answer.unseen)
      expect(leftOut.has(answer.id), 'left out by itself').toBe(Boolean(answer.leftOut));
    Object.assign(answer, { leftOut: leftOut.has(answer.id), mustBe: null, unseen: false });
  }
  if (mayChange) for (const answer of life.standing.filter(({ id }) => life.isHidden(id))) answer.unseen = true;
}

export async function checkBook(life, { steward }, kinds) {
  life.book = await steward.book('GET', '/api/book');
  life.checks = life.book.toCheck > 0 ? await steward.book('GET', '/api/book/checks') : [];
  noteLeftOut(
    life,
    kinds.some((kind) => ['leaveOut', 'putBack', 'undo'].includes(kind)),
  );
  const { chapters, title, dedication } = life.book;
  const paragraphs = life.stories.flatMap((story) => story.paragraphs).filter(({ kind }) => kind === 'text');
  const told = paragraphs.flatMap(({ text }) => wordsIn(text));
  const waiting = wordsIn(JSON.stringify(life.checks));

  expect(
    told.filter((word, at) => life.words.get(word).marks && told.indexOf(word) < at),
    'told twice',
  ).toEqual([]);
  const due = wordsWhere(
    life,
    (facts) =>
      (facts.marks || facts.typed) &&
      !facts.cut &&
      !facts.withdrawn &&
      !facts.loose &&
      facts.owners.every(life.isInBook),
  );
  expect(
    due.filter((word) => !told.includes(word) && !waiting.includes(word)),
    'neither told nor to be checked',
  ).toEqual([]);
  expectNone(cut(life), life.book, 'cut, and in the book');
  expectNone(hidden(life), [life.book, life.checks], 'private or deleted, and in the book');
  expectNone(
    wordsWhere(life, ({ owners }) => !owners.some(life.isInBook)),
    paragraphs,
    'left out, and in the book',
  );
  expectNone(
    wordsWhere(life, ({ marks, withdrawn }) => marks && withdrawn),
    paragraphs,
    'no longer in her answer, and in the book',
  );
  if (kinds.length === 1 && kinds[0] === 'correctName') {
    expect(new Set([life.name, ...(JSON.stringify(chapters).match(/Edy\w+/g) ?? [])]).size, 'spellings').toBe(1);
  }

  const placed = chapters.flatMap(({ id: stageId, stories }) => {
    const ids = stories.flatMap(sourcesOf);
    return (life.reshaped ? [...new Set(ids)] : ids).map((id) => ({ id, stageId }));
  });
  expect(new Set(placed.map(({ id }) => id)).size, 'places for each answer').toBe(placed.length);
  const hides = kinds.some((kind) => /^(?:choosePrivacy|delete|leaveOut|putBack|undo|restore)/.test(kind));
  for (const { id, stageId } of placed) {
    if (life.merged && hides) life.answers.get(id).chapter = null;
    life.answers.get(id).chapter ??= stageId;
    expect(stageId, 'chapter').toBe(life.answers.get(id).chapter);
  }
  life.choices.title ??= title;
  expect({ title, dedication }).toEqual(life.choices);
  // What she typed is hidden with whatever its paragraph now quotes.
  for (const { text, sources } of paragraphs) {
    for (const facts of wordsIn(text).map((word) => life.words.get(word))) if (facts.typed) facts.owners = sources;
  }
}

/** The other views, which only show or list what the book's rows hold. */
export async function checkViews(life, { author, steward, helper }) {
  if (hidden(life).length === 0) return;
  const citation = { text: '', sources: [...life.answers.keys()] };
  const views = await Promise.all([
    steward.book('GET', '/api/book/changes'),
    steward.book('GET', '/api/book/editions'),
    steward.book('POST', '/api/book/origins', citation),
    author.ok('GET', '/api/people-and-years'),
    steward.ok('GET', `/api/circles/${author.id}`),
    helper.ok('GET', `/api/help/${author.id}`),
    helper.help('GET', '/api/names'),
    helper.help('POST', '/api/names/places', { from: life.name, to: 'Other' }),
    helper.help('GET', '/api/recordings'),
    helper.help('GET', '/api/imports'),
  ]);
  expectNone(hidden(life), views, 'private or deleted, and in a view');
}

export async function checkStorage(life, { author }) {
  const rows = await env.DB.batch(
    TABLES.map((table) => env.DB.prepare(`select * from ${table} where author_id = ?`).bind(author.id)),
  );
  const deleted = wordsWhere(life, ({ owners, typed }) => !typed && life.answers.get(owners[0]).deleted);
  for (const [index, { results }] of rows.entries()) expectNone(deleted, results, `deleted, and in ${TABLES[index]}`);
}

/** It ends a sequence, so it may first keep every other story for the book alone. */
async function checkFamilyEdition(life, { author, helper }) {
  for (const answer of life.standing.filter(({ visibility }, at) => visibility === 'family' && at % 2 === 1)) {
    answer.visibility = 'book';
    await author.ok('PATCH', `/api/responses/${answer.id}/visibility`, { visibility: 'book' });
  }
  const isShared = (id) => life.isInBook(id) && life.answers.get(id).visibility === 'family';
  const reply = await helper.send('GET', `/api/circles/${author.id}/epub`);
  const shared = life.stories.filter((story) => sourcesOf(story).every(isShared));
  if (shared.length === 0 && !reply.ok) return expect(await reply.json()).toMatchObject({ code: 'no_stories' });
  const files = await unzipped(await reply.bytes());
  const unshared = wordsWhere(life, ({ owners }) =>
    owners.every((id) => life.isHidden(id) || life.answers.get(id).visibility !== 'family'),
  );
  const texts = Object.entries(files)
    .flatMap(([name, text]) => (name.endsWith('.png') ? [] : text))
    .join('\n');
  expectNone([...cut(life), ...unshared], texts, 'in the family’s edition');
  const told = shared.flatMap(({ paragraphs }) => paragraphs.filter(({ kind }) => kind === 'text'));
  const due = told.flatMap(({ text }) => wordsIn(text)).filter((word) => life.words.get(word).marks);
  expect(wordsIn(texts), 'shared, and in the family’s edition').toEqual(expect.arrayContaining(due));
}

export async function checkFiles(life, cast) {
  const { steward } = cast;
  if (life.stories.length === 0) return;
  const download = async (method, path) => (await steward.send(method, steward.forHer(path))).bytes();
  const word = await textOfWordFile(await download('POST', '/api/autobiography/download/word'));
  const archive = await unzipped(await download('GET', '/api/book/archive'));
  const printed = life.stories
    .flatMap((story) => [story, story.translation ?? []].flat())
    .flatMap(({ title, paragraphs }) => [title, ...paragraphs.map(({ text }) => text)]);
  const { timeline, family, index } = life.book;
  expect(wordsIn(word)).toEqual(wordsIn(JSON.stringify([printed, timeline, family, index?.map(({ label }) => label)])));
  const epub = await download('POST', '/api/autobiography/download/epub');
  expect(wordsIn(await textOfEpub(epub, /chapter-/))).toEqual(wordsIn(JSON.stringify(printed)));
  expectNone([...cut(life), ...hidden(life)], [word, archive, await textOfEpub(epub)], 'in a file');
  await checkFamilyEdition(life, cast);
}
