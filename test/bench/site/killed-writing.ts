// The server is killed during a book, twice. One author asks after hers; the cron must notice the other.
import { setTimeout as sleep } from 'node:timers/promises';
import { Site } from '../../site.ts';
import { round } from '../meters.ts';
import { auditAll, registerMany, WHOLE_LIFE } from './authors.ts';

const PATIENCE_MS = 180_000;

async function waitUntil(what, isSo, everyMs) {
  for (const end = Date.now() + PATIENCE_MS; !(await isSo()); await sleep(everyMs)) {
    if (Date.now() > end) throw new Error(`Gave up waiting for ${what}.`);
  }
}

/** Unlike asking for the book's status, this does not start a stalled one again. */
const editionsOf = (author) => author.call('GET', '/book/editions');

/** Kills the site part of the way through her book, starts it again, and waits for `finished`. */
async function killMidBook(site, author, who, finished) {
  author.call('POST', '/autobiography/generate', {}).catch(() => {});
  // From the file, because one local process writes a whole book before it answers another request.
  const db = site.open('d1');
  const written = () => db.prepare(`select chapters_done from editions where status = 'writing'`).get()?.chapters_done;
  await waitUntil('two chapters', () => written() >= 2, 5);
  await site.stop('SIGKILL');
  const cutOffAt = written();
  db.close();
  if (cutOffAt === undefined) throw new Error('The book was finished before the kill, so nothing was shown.');

  await site.start();
  const restarted = performance.now();
  await finished();
  const seconds = round((performance.now() - restarted) / 1000);
  console.log(`Killed after ${cutOffAt} chapters, and started again by ${who}: ready in ${seconds} s.`);
}

/** A follow-up's answer stands inside the story that it continues, so a repeat is sought within stories too. */
async function timesEachAnswerIsTold(author) {
  const { chapters } = await author.call('GET', '/book');
  const stories = chapters.flatMap((chapter) => chapter.stories);
  return (await author.call('GET', '/user/responses')).map(({ id }) => {
    const tellings = stories
      .map(({ paragraphs }) => paragraphs.filter(({ kind, sources }) => kind === 'text' && sources.includes(id)))
      .filter((paragraphs) => paragraphs.length > 0);
    const openings = tellings.flat().filter(({ text }) => text === tellings[0][0].text);
    return Math.max(tellings.length, openings.length);
  });
}

export async function measure(folder) {
  await using site = await new Site(folder).start();
  const authors = await registerMany(site, 2, { autoChapterGen: false });
  await Promise.all(authors.map((author) => author.answerUntil(WHOLE_LIFE)));
  const [asking, away] = authors;
  await killMidBook(site, asking, 'her asking', () => asking.finishedBook());
  await killMidBook(site, away, 'the cron', () =>
    waitUntil('the cron', async () => (await editionsOf(away)).length > 0, 500),
  );

  const books = await Promise.all(authors.map((author) => author.finishedBook()));
  const counts = (await Promise.all(authors.map(timesEachAnswerIsTold))).flat();
  const editions = (await Promise.all(authors.map(editionsOf))).flat();
  return [
    { name: 'acknowledged answers lost', value: (await auditAll(authors)).lost, limit: 0 },
    { name: 'books that the writer did not finish', value: books.filter((book) => !book.upToDate).length, limit: 0 },
    { name: 'answers not told exactly once', value: counts.filter((count) => count !== 1).length, limit: 0 },
    { name: 'extra editions', value: editions.length - authors.length, limit: 0 },
  ];
}
