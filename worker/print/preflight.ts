import { m } from '#messages';
import { type Book, type Photo, photosInside } from '../../schema/book';
import { bookWords } from '../../schema/book-words/words';
import { coverArt } from '../../schema/cover-art';
import type { Finding } from '../../schema/print';
import { FEWEST_PAGES } from '../../schema/print';
import { MOST_PAGES } from './lulu';
import type { Volume } from './volumes';

/** Printers ask for 300 dots to the inch. Below this, the loss shows. */
const SOFT_DPI = 200;

export function photosIn(book: Book): Photo[] {
  return [...(book.cover?.photo ? [book.cover.photo] : []), ...photosInside(book)];
}

const warning = (code: Finding['code'], message: string): Finding => ({ code, blocks: false, message });

function lengthFindings(volumes: Volume[]): Finding[] {
  const found: Finding[] = [];
  if (volumes.length > 1) {
    found.push(warning('volumes', m.preflight_volumes({ count: volumes.length })));
  }
  for (const { pages, book } of volumes) {
    if (pages > MOST_PAGES) {
      const message = m.preflight_too_long({ title: book.chapters[0]?.title ?? '', pages, mostPages: MOST_PAGES });
      found.push({ code: 'too_long', blocks: true, message });
    } else if (pages <= FEWEST_PAGES) {
      const message = m.preflight_short({ fewestPages: FEWEST_PAGES });
      found.push(warning('short', message));
    }
  }
  return found;
}

function photoFindings(book: Book, volumes: Volume[]): Finding[] {
  const blurry = (message: string): Finding => warning('blurry_photo', message);
  const soft = new Set(volumes.flatMap(({ photos }) => photos.filter(({ dpi }) => dpi < SOFT_DPI).map(({ id }) => id)));
  const inside = [
    ...book.chapters,
    { title: bookWords(book.language).album, stories: [{ photos: book.album }] },
  ].flatMap(({ title, stories }) =>
    stories
      .flatMap(({ photos }) => photos ?? [])
      .map(({ id, caption }, index) => ({ id, caption, place: index + 1 }))
      .filter(({ id }) => soft.has(id))
      .map(({ caption, place }) =>
        blurry(
          caption ? m.preflight_blurry_captioned({ caption, title }) : m.preflight_blurry_numbered({ place, title }),
        ),
      ),
  );
  const [frame, photo] = [coverArt(book.cover).photo, book.cover?.photo];
  const softCover = frame && photo && photo.width / (frame.width / 72) < SOFT_DPI;
  return softCover ? [blurry(m.preflight_blurry_cover()), ...inside] : inside;
}

/** What a printer would refuse, and what she would regret. */
export function preflight(book: Book, volumes: Volume[], missingCharacters: string[], toCheck = 0): Finding[] {
  if (book.chapters.length === 0) {
    return [{ code: 'no_stories', blocks: true, message: m.preflight_no_stories() }];
  }
  const boxes = m.preflight_missing_characters({ missingCharacters: missingCharacters.slice(0, 40).join(' ') });
  return [
    ...(toCheck > 0 ? [warning('things_to_check', m.preflight_things_to_check({ count: toCheck }))] : []),
    ...lengthFindings(volumes),
    ...photoFindings(book, volumes),
    ...(missingCharacters.length > 0 ? [warning('missing_characters', boxes)] : []),
  ];
}
