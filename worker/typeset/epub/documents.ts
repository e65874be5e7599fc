// The book as documents, in the order read.

import { type Book, type Story, storiesIn } from '../../../schema/book';
import { bookWords } from '../../../schema/book-words/words';
import { type Section, sectionsOf } from '../../../schema/sections';
import { mentionsOf } from '../mentions';
import { conventionsOf } from '../typography';
import { escaped } from '../xml';
import { link, type Markup } from './markup';

export const COVER_PATH = 'cover.png';
/** An e-reader lays out a whole document before it shows a page, so a long chapter is several. */
const CHARACTERS_A_DOCUMENT = 100_000;

export interface Place {
  href: string;
  title: string;
}

export interface Document extends Place {
  /** Whether the contents list it, and with what under it. */
  listed?: Place[];
  /** By which a reader goes to the cover, the contents or the start. */
  landmark?: 'cover' | 'toc' | 'bodymatter';
  /** Made only when it is written, so that a long life is not held twice. */
  body: () => string;
}

function inPortions(stories: Story[]): Story[][] {
  const portions: Story[][] = [[]];
  let characters = 0;
  for (const story of stories) {
    if (characters > CHARACTERS_A_DOCUMENT) {
      portions.push([]);
      characters = 0;
    }
    portions.at(-1)?.push(story);
    for (const { text } of [...story.paragraphs, ...(story.translation?.paragraphs ?? [])]) characters += text.length;
  }
  return portions;
}

const anchorOf = (index: number): string => `story-${index + 1}`;

/** `places` has one for each story of the book. */
function chapterDocuments(book: Book, markup: Markup): { chapters: Document[]; places: Place[] } {
  const places: Place[] = [];
  const chapters = book.chapters.flatMap(({ title, stories }, index) => {
    const [name, listed]: [string, Place[]] = [title || book.title, []];
    const heading = title && markup.element('p', String(index + 1), 'number') + markup.element('h1', title);
    return inPortions(stories).map((portion, part): Document => {
      const href = `chapter-${index + 1}-${part + 1}.xhtml`;
      for (const [at, story] of portion.entries()) {
        const place = { href: `${href}#${anchorOf(at)}`, title: story.title || name };
        places.push(place);
        if (story.title) listed.push(place);
      }
      const told = (): string => portion.map((story, at) => markup.story(story, anchorOf(at), at === 0)).join('');
      if (part > 0) return { href, title: name, body: told };
      const body = (): string => `<section epub:type="chapter" role="doc-chapter">\n${heading}${told()}</section>`;
      return { href, title: name, listed, body, ...(index === 0 && { landmark: 'bodymatter' }) };
    });
  });
  return { chapters, places };
}

function frontDocuments({ title, authorName, dedication }: Book, markup: Markup): Document[] {
  const cover = `<img src="${COVER_PATH}" role="doc-cover" alt="${escaped(`${title}, ${authorName}`)}"/>`;
  const titles = markup.element('h1', title) + markup.element('p', authorName);
  const dedicated = (): string =>
    `<section class="dedication" epub:type="dedication" role="doc-dedication">${markup.paragraphs([dedication ?? ''])}</section>`;
  return [
    { href: 'cover.xhtml', title, landmark: 'cover', body: () => `<div class="cover">${cover}</div>` },
    {
      href: 'title.xhtml',
      title,
      listed: [],
      body: () => `<section class="title-page" epub:type="titlepage">${titles}</section>`,
    },
    ...(dedication ? [{ href: 'dedication.xhtml', title, body: dedicated }] : []),
  ];
}

/** With no pages to number, the index names each story. */
function indexMarkup(book: Book, places: Place[], markup: Markup): string {
  const lines = mentionsOf(book.index ?? [], storiesIn(book)).map((person) => {
    const links = person.places.flatMap((at) => places[at] ?? []).map(({ href, title }) => link(href, title));
    return `${markup.element('dt', person.label)}<dd>${links.join('; ')}</dd>\n`;
  });
  return lines.length > 0 ? `<dl>\n${lines.join('')}</dl>` : '';
}

export function documentsOf(book: Book, markup: Markup): Document[] {
  const titled = (name: string, title: string, content: string): Document[] => {
    const body = (): string => `<section>\n${markup.element('h1', title)}${content}</section>`;
    return content ? [{ href: `${name}.xhtml`, title, listed: [], body }] : [];
  };
  const matter = ({ part, title, paragraphs, entries }: Section): Document[] =>
    titled(part, title, markup.paragraphs(paragraphs) + markup.entries(entries));
  const [{ before, after }, { chapters, places }] = [sectionsOf(book), chapterDocuments(book, markup)];
  const words = bookWords(book.language);
  const divisions = [
    ...before.flatMap(matter),
    ...chapters,
    ...titled('album', words.album, markup.photos(book.album)),
    ...titled('voices', words.voices, markup.voices(book.voices, 'h2')),
    ...after.flatMap(matter),
    ...titled('people', words.matter.index, indexMarkup(book, places, markup)),
  ];
  // As in print, the page lists the chapters. The reader's own menu has the stories too.
  const lines = divisions.filter(({ listed }) => listed).map(({ href, title }) => `<li>${link(href, title)}</li>\n`);
  const contents = titled(
    'contents',
    conventionsOf(book.language).contents,
    lines.length > 1 ? `<ol>\n${lines.join('')}</ol>` : '',
  );
  return [
    ...frontDocuments(book, markup),
    ...contents.map((one): Document => ({ ...one, listed: undefined, landmark: 'toc' })),
    ...divisions,
  ];
}
