import { type Book, joinParagraphs, listenUrlsOf, type Photo, sourcesOf, storiesIn, voicesIn } from '../../schema/book';
import { echoesCut } from '../../schema/cuts';
import type { OrderContents } from '../../schema/print';
import { inBook, type Manuscript } from '../book/manuscript';
import { mayShow } from '../book/told';
import { photosIn } from './preflight';

/** Whether each of its recollections is still given and accepted, with the QR code that it was approved with. */
function voicesStand(book: Book, { otherVoices }: Manuscript): boolean {
  const standing = new Map([...otherVoices.values()].flat().map((voice) => [voice.id, voice]));
  return voicesIn(book).every(({ id, listenUrl }) =>
    listenUrl ? standing.get(id)?.listenUrl === listenUrl : standing.has(id),
  );
}

/** Null if any of it has since been taken back: a story, some words, a photo, a recollection or a QR code. */
export function contentsOf(
  book: Book,
  approvedAt: Date,
  manuscript: Manuscript,
  without?: string,
): OrderContents | null {
  const shown = inBook(manuscript);
  shown.delete(without ?? '');
  const stories = storiesIn(book);
  const asCropped = ({ id, framing }: Photo): string => JSON.stringify([id, framing]);
  const onStories = [...shown.keys()].flatMap((id) => manuscript.photos.get(id) ?? []);
  const photos = new Set([...onStories, ...manuscript.album].map(asCropped));
  const photoIds = photosIn(book).map(({ id }) => id);
  const playing = new Map([...manuscript.links].map(([answerId, url]) => [url, answerId]));
  const codeIds = stories.flatMap(listenUrlsOf).map((url) => playing.get(url) ?? '');
  const cuts = Map.groupBy(
    manuscript.cuts.filter(({ createdAt }) => createdAt > approvedAt),
    ({ answerId }) => answerId,
  );
  const stands = stories.every(
    (story) =>
      mayShow(story.paragraphs, shown) &&
      !sourcesOf(story).some((id) => cuts.get(id)?.some((cut) => echoesCut(joinParagraphs(story.paragraphs), cut))),
  );
  const whole = stands && photosIn(book).every((photo) => photos.has(asCropped(photo))) && !codeIds.includes('');
  if (!whole || !voicesStand(book, manuscript)) return null;
  const voiceIds = voicesIn(book).map(({ id }) => id);
  return { answerIds: stories.flatMap(sourcesOf), photoIds, codeIds, ...(voiceIds.length > 0 && { voiceIds }) };
}
