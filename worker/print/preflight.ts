import type { Book, Photo } from '../../schema/book';
import { coverArt } from '../../schema/cover-art';
import type { Finding } from '../../schema/print';
import { FEWEST_PAGES } from '../../schema/print';
import { MOST_PAGES } from './lulu';
import type { Volume } from './volumes';

/** Printers ask for 300 dots to the inch. Below this, the loss shows. */
const SOFT_DPI = 200;

export function photosIn({ chapters, cover }: Book): Photo[] {
  const inside = chapters.flatMap(({ stories }) => stories.flatMap(({ photos }) => photos ?? []));
  return cover?.photo ? [cover.photo, ...inside] : inside;
}

const warning = (code: Finding['code'], message: string): Finding => ({ code, blocks: false, message });

function lengthFindings(volumes: Volume[]): Finding[] {
  const found: Finding[] = [];
  if (volumes.length > 1) {
    found.push(
      warning('volumes', `Your book is too thick for one binding, so it will come in ${volumes.length} volumes.`),
    );
  }
  for (const { pages, book } of volumes) {
    if (pages > MOST_PAGES) {
      const message = `One story in “${book.chapters[0]?.title}” fills ${pages} pages, and a printer can bind only ${MOST_PAGES}. Please shorten it.`;
      found.push({ code: 'too_long', blocks: true, message });
    } else if (pages <= FEWEST_PAGES) {
      const message = `A printer needs at least ${FEWEST_PAGES} pages, so any that your stories do not fill will be blank. You may want to tell a few more first.`;
      found.push(warning('short', message));
    }
  }
  return found;
}

function photoFindings(book: Book, volumes: Volume[]): Finding[] {
  const blurry = (which: string): Finding =>
    warning('blurry_photo', `${which} may look blurry in print. A larger copy or a new scan would be sharper.`);
  const soft = new Set(volumes.flatMap(({ photos }) => photos.filter(({ dpi }) => dpi < SOFT_DPI).map(({ id }) => id)));
  const inside = book.chapters.flatMap(({ title, stories }) =>
    stories
      .flatMap(({ photos }) => photos ?? [])
      .map(({ id, caption }, index) => ({ id, name: caption ? `The photo “${caption}”` : `Photo ${index + 1}` }))
      .filter(({ id }) => soft.has(id))
      .map(({ name }) => blurry(`${name} in “${title}”`)),
  );
  const [frame, photo] = [coverArt(book.cover).photo, book.cover?.photo];
  const softCover = frame && photo && photo.width / (frame.width / 72) < SOFT_DPI;
  return softCover ? [blurry('The cover photo'), ...inside] : inside;
}

/** What a printer would refuse, and what she would regret. */
export function preflight(book: Book, volumes: Volume[], missingCharacters: string[], toCheck = 0): Finding[] {
  if (book.chapters.length === 0) {
    return [{ code: 'no_stories', blocks: true, message: 'Your book has no stories yet. Answer a question first.' }];
  }
  const boxes = `These characters will print as empty boxes: ${missingCharacters.slice(0, 40).join(' ')}`;
  const waiting = `${toCheck === 1 ? 'One passage waits' : `${toCheck} passages wait`} in Things to Check. Please settle ${toCheck === 1 ? 'it' : 'them'} before you approve.`;
  return [
    ...(toCheck > 0 ? [warning('things_to_check', waiting)] : []),
    ...lengthFindings(volumes),
    ...photoFindings(book, volumes),
    ...(missingCharacters.length > 0 ? [warning('missing_characters', boxes)] : []),
  ];
}
