import { m } from '#messages';
import type { Book, Chapter, Paragraph } from '../../schema/book';
import { joinParagraphs } from '../../schema/book';
import { bookWords, labelOf } from '../../schema/book-words/words';
import { NO_MATTER } from '../../schema/matter';
import type { OtherVoice } from '../../schema/other-voices';
import { type Section, sectionsOf } from '../../schema/sections';
import type { Translation } from '../../schema/translations';
import { Refusal } from '../platform/refusal';

const STORY_BREAK = '* * *';
/** Each paragraph takes a line and each chapter a leaf, however short, so these bound the number of pages. */
const MAX_PARAGRAPHS = 100_000;
const MAX_CHAPTERS = 500;

function opening(book: Book): string[] {
  return [book.title, bookWords(book.language).by(book.authorName), ...(book.dedication ? [book.dedication] : [])];
}

function sectionText({ title, paragraphs, entries }: Section): string {
  return ['', title, ...paragraphs, ...entries.map((entry) => entry.join(': '))].join('\n\n');
}

/** Every line is marked, as a quotation is in a letter, so that it is plain where her own words go on. */
function setApart(heading: string, text: string): string {
  return `${heading}:\n\n${text}`.replace(/^/gm, '> ').replace(/ $/gm, '');
}

function translationText(translation: Translation): string {
  const { title, paragraphs } = translation;
  return setApart(labelOf(translation), joinParagraphs(title ? [{ text: title }, ...paragraphs] : paragraphs));
}

export function* plainTextPieces(book: Book): Generator<string> {
  const words = bookWords(book.language);
  const quoted = (voice: OtherVoice): string => setApart(words.remembers(voice.name), voice.text);
  yield opening(book).join('\n\n');
  const { before, after } = sectionsOf(book);
  yield* before.map(sectionText);
  for (const [index, { title, stories }] of book.chapters.entries()) {
    yield `\n\n${words.chapter} ${index + 1}: ${title}`;
    for (const [at, story] of stories.entries())
      yield [
        '',
        ...(at > 0 ? [STORY_BREAK] : []),
        story.title ?? [],
        joinParagraphs(story.paragraphs),
        story.translation ? translationText(story.translation) : [],
        story.voices?.map(quoted) ?? [],
      ]
        .flat()
        .join('\n\n');
  }
  if (book.voices) yield ['', words.voices, ...book.voices.map(quoted)].join('\n\n');
  yield* after.map(sectionText);
}

export function plainText(book: Book): string {
  return [...plainTextPieces(book)].join('');
}

/** Text that she posted, under her own book's title. Headings and breaks are known as `plainText` writes them. */
export function bookFromText(text: string, hers: Book): Book {
  // Text that she kept from before her language had its own words has English headings.
  const heading = new RegExp(`^(?:Chapter|${bookWords(hers.language).chapter}) \\d+: (.{1,200})$`);
  const lines = text.split(/[\r\n\u2028\u2029]+/).flatMap((line) => line.trim() || []);
  const titlePage = opening(hers).flatMap((part) => part.split('\n'));
  const body = titlePage.every((line, index) => lines[index] === line) ? lines.slice(titlePage.length) : lines;

  if (body.length > MAX_PARAGRAPHS || body.filter((line) => heading.test(line)).length > MAX_CHAPTERS) {
    throw new Refusal('too_large', m.book_text_too_many_parts({ paragraphs: MAX_PARAGRAPHS, chapters: MAX_CHAPTERS }));
  }

  const chapters: Chapter[] = [];
  let paragraphs: Paragraph[] | undefined;
  for (const line of body) {
    const title = line.match(heading)?.[1];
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
