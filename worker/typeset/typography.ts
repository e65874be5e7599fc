import type { Book, Chapter, Paragraph, Photo, Story } from '../../schema/book';
import { bookWords } from '../../schema/book-words/words';
import { primaryLanguage } from '../../schema/languages';
import { withPlainMarks } from '../../schema/lines';
import { type Entry, WRITTEN_PARTS } from '../../schema/matter';
import { type OtherVoice, paragraphsOf } from '../../schema/other-voices';
import type { Translation } from '../../schema/translations';
import { spanishMarks } from './spanish-marks';

export const COLORS = { paper: 'F8F1E3', ink: '2B2018', softInk: '54463A', oxblood: '6E2226', gilt: 'C9A86A' } as const;

interface Conventions {
  quotes: readonly [open: string, close: string];
  contents: string;
  /** Beside a story's QR code. */
  listen: string;
  /** Sets the marks that only this language has, before the rest. */
  ownMarks?: (text: string) => string;
}

function fromTable(language: string, quotes: Conventions['quotes']): Conventions {
  const { contents, scan } = bookWords(language);
  return { quotes, contents, listen: scan };
}

const ENGLISH = fromTable('en', ['“', '”']);
const CONVENTIONS = new Map<string, Conventions>([
  ['de', { quotes: ['„', '“'], contents: 'Inhalt', listen: 'Scannen und zuhören' }],
  ['el', { quotes: ['«', '»'], contents: 'Περιεχόμενα', listen: 'Σαρώστε για να ακούσετε' }],
  ['es', { ...fromTable('es', ['«', '»']), ownMarks: spanishMarks }],
  ['fr', { quotes: ['«', '»'], contents: 'Table des matières', listen: 'Scannez pour écouter' }],
  ['it', { quotes: ['«', '»'], contents: 'Indice', listen: 'Inquadra per ascoltare' }],
  ['pl', { quotes: ['„', '”'], contents: 'Spis treści', listen: 'Zeskanuj, aby posłuchać' }],
  ['pt', { quotes: ['“', '”'], contents: 'Sumário', listen: 'Escaneie para ouvir' }],
  ['ru', { quotes: ['«', '»'], contents: 'Содержание', listen: 'Отсканируйте и послушайте' }],
  ['uk', { quotes: ['«', '»'], contents: 'Зміст', listen: 'Відскануйте й послухайте' }],
]);

export const conventionsOf = (language: string): Conventions => CONVENTIONS.get(primaryLanguage(language)) ?? ENGLISH;

/** Leaves only what can be printed, with single spaces and single line breaks. */
function printable(text: string): string {
  return (
    withPlainMarks(text)
      .toWellFormed()
      .replace(/[\r\v\f\u0085\u2028\u2029]/g, '\n')
      .replace(/[\t\u1680\u2000-\u200a\u205f\u3000]/g, ' ')
      .replace(/(?!\n)[\p{Cc}\u00ad\u200b\u2060\ufeff\ufffe\uffff]/gu, '')
      // Normalizing takes quadratic time in a pile of accents; 30 is the bound of Unicode's stream-safe format.
      .replace(/\p{M}{31,}/gu, (marks) => [...marks.slice(0, 60)].slice(0, 30).join(''))
      .normalize('NFC')
      .replace(/[ \n]{2,}/g, (gap) => (gap.includes('\n') ? '\n' : ' '))
      .trim()
  );
}

// A mark that nothing closes opens no quotation, so it stands for letters left out: 'er, 'possum, '52.
const ELISION =
  /(?<![\p{L}\p{N}])'(?=\d\ds?\b(?!')|(?:em|til|tis|twas|cause|bout|n)\b|\p{Ll}(?![^\n]{0,400}?(?<=\S)(?<!\bin|\w\win)['’](?![\p{L}\p{N}])))/gu;
// A quote opens after a space or a bracket. After a dash it may also end speech that was cut short.
const OPENING_DOUBLE = /(?<=^|[\s([{]|(?:^|\s)')"(?=\S)|(?<=[—–])"(?=[\p{L}\p{N}'])/gu;
const OPENING_SINGLE = /(?<=^|[\s([{])'(?=\S)|(?<=[—–“„«])'(?=[\p{L}\p{N}])/gu;
const ADDRESS_OR_DOUBLE_HYPHEN = /(https?:\/\/\S+)|(?<!-)-{2,3}(?!-)/g;
const YEARS = /(?<![\w/-])((?:1[6-9]|20)\d\d)-((?:1[6-9]|20)\d\d)(?![\w/-])/g;

/** Turns typewriter punctuation into a printer's. It changes no word. */
export function typographic(text: string, language: string): string {
  const { quotes, ownMarks } = conventionsOf(language);
  const [open, close] = quotes;
  const plain = printable(text);
  return (ownMarks?.(plain) ?? plain)
    .replace(ADDRESS_OR_DOUBLE_HYPHEN, (_, address?: string) => address ?? '—')
    .replace(/(?<=\S) - /g, ' – ')
    .replace(YEARS, '$1–$2')
    .replace(/(?<!\.)\.{3}(?!\.)/g, '…')
    .replace(/\b(\d)'( ?\d{1,2})"/g, '$1′$2″')
    .replace(OPENING_DOUBLE, open)
    .replace(ELISION, '’')
    .replace(OPENING_SINGLE, '‘')
    .replaceAll('"', close)
    .replaceAll("'", '’');
}

/** The book with a printer's punctuation, and without paragraphs, stories or untitled chapters that hold nothing. */
export function typographicBook<Given extends Book>(book: Given): Given {
  const polish = (text: string, language = book.language): string => typographic(text, language);
  const oneLine = (text: string, language?: string): string => polish(text, language).replaceAll('\n', ' ');
  const polishPhoto = (photo: Photo): Photo => ({ ...photo, caption: oneLine(photo.caption) });
  const polishVoice = (voice: OtherVoice): OtherVoice => ({
    ...voice,
    name: oneLine(voice.name),
    text: paragraphsOf(voice)
      .map((text) => polish(text))
      .join('\n\n'),
  });
  const polishTranslation = (translation: Translation): Translation => ({
    ...translation,
    title: translation.title && oneLine(translation.title, translation.language),
    get paragraphs() {
      return translation.paragraphs.map((one) => ({ ...one, text: polish(one.text, one.language) }));
    },
  });
  // A story's words are polished when they are read, and only the last are kept, so that a long life is not held twice.
  let last: { story: Story; paragraphs: Paragraph[] } | undefined;
  const polishStory = (story: Story): Story => ({
    ...story,
    title: story.title && oneLine(story.title, story.language),
    get paragraphs() {
      if (last?.story !== story) {
        const paragraphs = story.paragraphs.map((paragraph) => ({
          ...paragraph,
          text: polish(paragraph.text, paragraph.language),
        }));
        last = { story, paragraphs: paragraphs.filter(({ text }) => text) };
      }
      return last.paragraphs;
    },
    photos: story.photos?.map(polishPhoto),
    voices: story.voices?.map(polishVoice),
    translation: story.translation && polishTranslation(story.translation),
  });
  const polishEntries = (entries?: Entry[]): Entry[] | undefined =>
    entries?.map(([label, text]) => [label, oneLine(text)]);
  const polishChapter = (chapter: Chapter): Chapter => ({
    ...chapter,
    title: oneLine(chapter.title),
    stories: chapter.stories
      .filter(
        ({ paragraphs, photos }) =>
          photos?.length || paragraphs.some(({ text }) => /[a-z]/.test(text) || printable(text)),
      )
      .map(polishStory),
  });
  return {
    ...book,
    title: oneLine(book.title),
    authorName: oneLine(book.authorName),
    dedication: polish(book.dedication ?? '') || null,
    ...Object.fromEntries(
      WRITTEN_PARTS.map((part) => [
        part,
        book[part]
          ?.split('\n\n')
          .map((text) => polish(text))
          .join('\n\n'),
      ]),
    ),
    album: book.album?.map(polishPhoto),
    voices: book.voices?.map(polishVoice),
    timeline: polishEntries(book.timeline),
    family: polishEntries(book.family),
    index: book.index?.map((one) => ({ ...one, label: oneLine(one.label) })),
    chapters: book.chapters.map(polishChapter).filter(({ title, stories }) => title || stories.length > 0),
  };
}

export const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** A paragraph runs the way of its first letter. */
export const runsLeftward = (text: string): boolean => RIGHT_TO_LEFT.test(text.match(/\p{L}/u)?.[0] ?? '');
