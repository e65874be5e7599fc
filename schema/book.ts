import type { Matter } from './matter';
import type { StageId } from './stages';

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
  /** The model's version failed the check twice, so these are her own words. */
  setAside?: boolean;
  /** Only in what the first release stored: what stood here before she edited it. */
  replaces?: string;
}

/** The longest side of each copy, in pixels: for screens, for the ebook and the Word file, and for print. */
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
  paragraphs: Paragraph[];
  photos?: Photo[];
  /** Where its QR code leads, if she has turned those on. */
  listenUrl?: string;
  /** For the other recordings of a story that several answers tell. */
  moreListenUrls?: string[];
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

/** The one model that the reader, the plain text, the PDF and the Word file all show. */
export interface Book extends Matter {
  title: string;
  authorName: string;
  dedication: string | null;
  /** A BCP 47 tag, such as en-US. */
  language: string;
  /** Left out, it is the first design with no photo. */
  cover?: { design: CoverDesign; photo: Photo | null };
  chapters: Chapter[];
}

export const BOOK_FORMATS = {
  pdf: { fileName: 'My_Autobiography.pdf', type: 'application/pdf' },
  word: {
    fileName: 'My_Autobiography.docx',
    type: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  },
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

export function fileNameOf(format: BookFormat, largePrint: boolean): string {
  return largePrint && format === 'pdf' ? 'My_Autobiography_Large_Print.pdf' : BOOK_FORMATS[format].fileName;
}
