import type { Book, Chapter } from '../../schema/book';
import { NO_MATTER } from '../../schema/matter';
import type { InteriorMeasure } from '../typeset/pdf/interior';
import { MOST_PAGES } from './lulu';

export interface Volume extends InteriorMeasure {
  book: Book;
  /** Chapters are numbered straight through the volumes. */
  firstChapter: number;
}

/** Pages that a chapter cannot have, because the front matter needs them. */
const FRONT_PAGES = 10;
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Two runs of chapters, the first as near to the share as may be. Only a chapter too long for any volume is cut. */
function cut(
  { book: { chapters }, chapterPages }: Volume,
  share: number,
): { halves: Chapter[][]; skipped: number } | null {
  const places = chapters.flatMap(({ stories }, chapter) => {
    const [before, pages] = [sum(chapterPages.slice(0, chapter)), chapterPages[chapter] ?? 0];
    const divisible = chapters.length === 1 || pages > MOST_PAGES - FRONT_PAGES;
    const lengths = stories.map(({ paragraphs }) => sum(paragraphs.map(({ text }) => text.length)) + 1);
    return stories
      .map((_, story) => ({ chapter, story, page: before + (pages * sum(lengths.slice(0, story))) / sum(lengths) }))
      .filter(({ story }) => (story === 0 ? chapter > 0 : divisible));
  });
  const target = sum(chapterPages) * share;
  const [best] = places.sort((a, b) => Math.abs(a.page - target) - Math.abs(b.page - target));
  const at = best && chapters[best.chapter];
  if (!best || !at) return null;
  const begun = best.story > 0 ? [{ ...at, stories: at.stories.slice(0, best.story) }] : [];
  const rest = { ...at, stories: at.stories.slice(best.story) };
  const halves = [
    [...chapters.slice(0, best.chapter), ...begun],
    [rest, ...chapters.slice(best.chapter + 1)],
  ];
  return { halves, skipped: best.chapter };
}

/** The book in volumes of like thickness that a printer can bind. A single story is never divided. */
export function splitIntoVolumes(whole: Book, measure: (book: Book) => InteriorMeasure): Volume[] {
  function split(book: Book, firstChapter: number): Volume[] {
    const volume = { book, firstChapter, ...measure(book) };
    const needed = Math.ceil(volume.pages / MOST_PAGES);
    const parts = needed > 1 && cut(volume, Math.floor(needed / 2) / needed);
    if (!parts) return [volume];
    const [first = [], second = []] = parts.halves;
    return [
      ...split({ ...book, ...NO_MATTER, foreword: book.foreword, index: book.index, chapters: first }, firstChapter),
      ...split({ ...book, dedication: null, foreword: undefined, chapters: second }, firstChapter + parts.skipped),
    ];
  }

  const volumes = split(whole, 1);
  if (volumes.length === 1) return volumes;
  // A bare numeral reads the same in every language.
  return volumes.map((volume, index) => ({
    ...volume,
    book: { ...volume.book, title: `${whole.title} ·\u00a0${index + 1}` },
  }));
}
