import type { Book, Chapter, Paragraph } from '../../schema/book';
import { joinParagraphs } from '../../schema/book';
import { NO_MATTER, type Section, sectionsOf } from '../../schema/matter';
import { Refusal } from '../platform/refusal';

const STORY_BREAK = '* * *';
const HEADING = /^Chapter \d+: (.{1,200})$/;
/** Each paragraph takes a line and each chapter a leaf, however short, so these bound the number of pages. */
const MAX_PARAGRAPHS = 100_000;
const MAX_CHAPTERS = 500;

function opening(book: Book): string[] {
  return [book.title, `by ${book.authorName}`, ...(book.dedication ? [book.dedication] : [])];
}

function sectionText({ title, paragraphs, entries }: Section): string {
  return ['', title, ...paragraphs, ...entries.map((entry) => entry.join(': '))].join('\n\n');
}

export function* plainTextPieces(book: Book): Generator<string> {
  yield opening(book).join('\n\n');
  const { before, after } = sectionsOf(book);
  yield* before.map(sectionText);
  for (const [index, { title, stories }] of book.chapters.entries()) {
    yield `\n\nChapter ${index + 1}: ${title}`;
    for (const [at, story] of stories.entries())
      yield ['', ...(at > 0 ? [STORY_BREAK] : []), story.title ?? [], joinParagraphs(story.paragraphs)]
        .flat()
        .join('\n\n');
  }
  yield* after.map(sectionText);
}

export function plainText(book: Book): string {
  return [...plainTextPieces(book)].join('');
}

/** Text that she posted, under her own book's title. Headings and breaks are known as `plainText` writes them. */
export function bookFromText(text: string, hers: Book): Book {
  const lines = text.split(/[\r\n\u2028\u2029]+/).flatMap((line) => line.trim() || []);
  const titlePage = opening(hers).flatMap((part) => part.split('\n'));
  const body = titlePage.every((line, index) => lines[index] === line) ? lines.slice(titlePage.length) : lines;

  if (body.length > MAX_PARAGRAPHS || body.filter((line) => HEADING.test(line)).length > MAX_CHAPTERS) {
    const limits = `${MAX_PARAGRAPHS.toLocaleString('en-US')} paragraphs and ${MAX_CHAPTERS} chapters`;
    throw new Refusal('too_large', `Text to be typeset can have at most ${limits}.`);
  }

  const chapters: Chapter[] = [];
  let paragraphs: Paragraph[] | undefined;
  for (const line of body) {
    const title = line.match(HEADING)?.[1];
    if (title || chapters.length === 0) chapters.push({ stageId: null, title: title ?? '', stories: [] });
    if (title || line === STORY_BREAK) {
      paragraphs = undefined;
      continue;
    }
    if (!paragraphs) {
      paragraphs = [];
      chapters.at(-1)?.stories.push({ id: '', paragraphs });
    }
    paragraphs.push({ kind: 'text', text: line, sources: [], writer: 'author' });
  }
  return { ...hers, ...NO_MATTER, chapters };
}
