import type { Matter } from './matter';
import type { OtherVoice } from './other-voices';
import type { StageId } from './stages';
import type { Translation } from './translations';

export const TONES = [
  'raw_authentic',
  'classic_polished',
  'storytelling_engaging',
  'light_conversational',
  'reflective_inspirational',
] as const;
export type Tone = (typeof TONES)[number];
export const DEFAULT_TONE: Tone = 'classic_polished';

export const WRITING_STYLES = ['first-person', 'third-person'] as const;
export type WritingStyle = (typeof WRITING_STYLES)[number];

export type Writer = 'model' | 'built-in' | 'author';

export interface Paragraph {
  /** A lead-in is the question, kept before an answer that makes no sense alone. A title is never inside a chapter. */
  kind: 'text' | 'lead-in' | 'title';
  text: string;
  /** The ids of the answers it came from. */
  sources: string[];
  writer: Writer;
  /** Only in a book as it is read, and only if it is not the book's. */
  language?: string;
  /** The model's version failed the check twice, so these are her own words. */
  setAside?: boolean;
  /** Only in what the first release stored: what stood here before she edited it. */
  replaces?: string;
}

/** The longest side of each copy, in pixels: for screens, for the PDF, the Word file and the EPUB, and for print. */
export const PHOTO_SIZES = { small: 640, medium: 1500, full: 2400 } as const;
export type PhotoSize = keyof typeof PHOTO_SIZES;

export const PHOTO_LAYOUTS = ['small', 'wide', 'page'] as const;
export type PhotoLayout = (typeof PHOTO_LAYOUTS)[number];

/** Quarter turns to the right, and then how much is trimmed from each edge, in hundredths. */
export type Framing = Record<'turns' | 'left' | 'right' | 'top' | 'bottom', number>;

export interface Photo {
  id: string;
  caption: string;
  /** Of the full copy, in pixels. */
  width: number;
  height: number;
  /** Left out, it is wide. */
  layout?: PhotoLayout;
  /** How its copies were made from the original, if she has turned or cropped it. */
  framing?: Framing;
}

/** Gives a typesetter a photo's JPEG, or null if it has gone. */
export type PhotoSource = (id: string, size: PhotoSize) => Promise<Uint8Array | null>;

export const COVER_DESIGNS = ['heirloom', 'linen', 'evening', 'garden'] as const;
export type CoverDesign = (typeof COVER_DESIGNS)[number];

export const DEFAULT_TITLE = 'My Life Story';
export const MAX_TITLE_LENGTH = 120;
export const MAX_DEDICATION_LENGTH = 600;

/** What one answer became, or several answers that tell the same thing. */
export interface Story {
  id: string;
  /** Names it to the routes that change it, and stays the same when its words change. */
  key?: string;
  /** Only pasted text, and an order from the first release, has none. */
  title?: string;
  /** Of its title and its opening, if that is not the book's. */
  language?: string;
  paragraphs: Paragraph[];
  photos?: Photo[];
  /** Where its QR code leads, if she has turned those on. */
  listenUrl?: string;
  /** For the other recordings of a story that several answers tell. */
  moreListenUrls?: string[];
  /** What relatives remember of it. They follow it, and are no part of its paragraphs. */
  voices?: OtherVoice[];
  /** In a bilingual book, once all of it is translated. It follows the story. */
  translation?: Translation;
}

export function listenUrlsOf({ listenUrl, moreListenUrls = [] }: Story): string[] {
  return listenUrl ? [listenUrl, ...moreListenUrls] : [];
}

export function sourcesOf({ paragraphs }: Pick<Story, 'paragraphs'>): string[] {
  return [...new Set(paragraphs.flatMap((paragraph) => paragraph.sources))];
}

export const keyOf = (story: Story): string => story.key ?? sourcesOf(story)[0] ?? '';

export function storiesIn({ chapters }: Pick<Book, 'chapters'>): Story[] {
  return chapters.flatMap((chapter) => chapter.stories);
}

/** On its stories and in its album. */
export function photosInside(book: Book): Photo[] {
  return [...storiesIn(book).flatMap(({ photos = [] }) => photos), ...(book.album ?? [])];
}

export function voicesIn(book: Book): OtherVoice[] {
  return [...storiesIn(book).flatMap(({ voices = [] }) => voices), ...(book.voices ?? [])];
}

export function joinParagraphs(paragraphs: Pick<Paragraph, 'text'>[]): string {
  return paragraphs.map(({ text }) => text).join('\n\n');
}

/** The seven stages are the chapters that she starts with. */
export type ChapterId = StageId | `own-${string}`;

export interface Chapter {
  id?: ChapterId;
  /** Null for a chapter that she has added, and when pasted text is typeset. */
  stageId: StageId | null;
  /** Empty only when pasted text has no headings. */
  title: string;
  stories: Story[];
}

/** The one model that the reader, the plain text, the PDF, the Word file and the EPUB all show. */
export interface Book extends Matter {
  title: string;
  authorName: string;
  dedication: string | null;
  /** A BCP 47 tag, such as en-US. */
  language: string;
  /** Set in a bilingual book. */
  secondLanguage?: string;
  /** Left out, it is the first design with no photo. */
  cover?: { design: CoverDesign; photo: Photo | null };
  chapters: Chapter[];
  /** Photos that belong to no story. They follow the chapters. */
  album?: Photo[];
  /** What relatives remember of the author. They follow the album. */
  voices?: OtherVoice[];
}

export const BOOK_FORMATS = {
  pdf: { extension: 'pdf', type: 'application/pdf' },
  word: {
    extension: 'docx',
    type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  },
  epub: { extension: 'epub', type: 'application/epub+zip' },
} as const;
export type BookFormat = keyof typeof BOOK_FORMATS;

export type BookStatus =
  | { status: 'none' }
  | { status: 'writing'; chaptersDone: number; chaptersTotal: number }
  | { status: 'failed' }
  | {
      status: 'ready';
      /** The whole book as plain text. It covers every answer saved before the request. */
      autobiography: string;
      edition: number;
      /** How many passages stand in her own words because the model's failed the check. */
      setAside: number;
      /** How many stories are in a model's prose, which passed the check. */
      checked: number;
      /** The titles of the chapters that the writer failed to do, and that stand in her own words. */
      unwritten: string[];
      /** False if answers or the tone have changed since, or the writer could not be reached for some of it. */
      upToDate: boolean;
    };

export function countChecks(book: Book): { setAside: number; checked: number } {
  const count = (test: (paragraph: Paragraph) => unknown): number =>
    storiesIn(book).filter((story) => story.paragraphs.some(test)).length;
  return { setAside: count((one) => one.setAside), checked: count((one) => one.writer === 'model') };
}
