import type { Book, PhotoSource } from '../../schema/book';

/** A Worker may have six connections open. */
const FETCHED_AT_ONCE = 6;

/** The small JPEG of each of the book's photos that is still stored, by id. */
export async function smallCopies(book: Book, source?: PhotoSource): Promise<Map<string, Uint8Array>> {
  const jpegs = new Map<string, Uint8Array>();
  const photos = book.chapters.flatMap(({ stories }) => stories.flatMap((story) => story.photos ?? []));
  if (book.cover?.photo) photos.push(book.cover.photo);
  const ids = new Set(photos.map(({ id }) => id)).values();
  async function fetchRest(): Promise<void> {
    for (const id of ids) {
      const jpeg = await source?.(id, 'small');
      if (jpeg) jpegs.set(id, jpeg);
    }
  }
  await Promise.all(Array.from({ length: FETCHED_AT_ONCE }, fetchRest));
  return jpegs;
}

/** The book without the photos that have gone, so that there is still a book. */
export function withPhotosAmong(book: Book, jpegs: Map<string, Uint8Array>): Book {
  const { cover } = book;
  return {
    ...book,
    cover: cover?.photo && !jpegs.has(cover.photo.id) ? { ...cover, photo: null } : cover,
    chapters: book.chapters.map((chapter) => ({
      ...chapter,
      stories: chapter.stories.map((story) => ({ ...story, photos: story.photos?.filter(({ id }) => jpegs.has(id)) })),
    })),
  };
}
