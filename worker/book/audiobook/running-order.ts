import { and, eq, gt } from 'drizzle-orm';
import type { AudiobookContents, CutStory } from '../../../schema/audiobook';
import { type Book, sourcesOf, storiesIn } from '../../../schema/book';
import { answers } from '../../../schema/tables/answers';
import { takes } from '../../../schema/tables/recordings';
import { SOUND } from '../../../schema/voice';
import type { Actor } from '../../accounts/actor';
import { visibleTo } from '../../answers/answers';
import type { Services } from '../../platform/services';
import { fingerprintOf } from '../../platform/tokens';
import { inOrderSpoken, type Take } from '../../recordings/takes';
import { bookOf } from '../assemble';
import { draftFor } from '../shared-book';
import { silences } from './cut-stories';

/** The silence after a story and after a chapter: 1.5 and 3 seconds, in whole frames. */
const PAUSES = { story: 63 * SOUND.frameBytes, chapter: 125 * SOUND.frameBytes };

/** One answer's recording, and the bytes of silence that follow it. */
export interface Track {
  answerId: string;
  title: string;
  takes: Pick<Take, 'authorId' | 'answerId' | 'id' | 'bytes' | 'arrivals'>[];
  pause: number;
}

export interface RecordedChapter {
  id: string;
  number: number;
  title: string;
  tracks: Track[];
}

/** What is heard, in the book's order. It holds none of the book's text, so it is small enough to store, and to hold while the sound is sent. */
export interface RunningOrder extends Omit<AudiobookContents, 'chapters'>, Pick<Book, 'cover' | 'language'> {
  authorId: string;
  chapters: RecordedChapter[];
}

export const soundBytesOf = (track: Track): number => track.takes.reduce((total, take) => total + take.bytes, 0);
export const bytesOf = (tracks: Track[]): number =>
  tracks.reduce((total, track) => total + soundBytesOf(track) + track.pause, 0);

/** Gives each span in turn its times, the first beginning at 0. */
export function stopwatch(): (tracks: Track[]) => { start: number; end: number } {
  let bytes = 0;
  return (tracks) => {
    const start = bytes / SOUND.bytesPerSecond;
    bytes += bytesOf(tracks);
    return { start, end: bytes / SOUND.bytesPerSecond };
  };
}

export async function makeRunningOrder(services: Services, actor: Actor): Promise<RunningOrder> {
  const { authorId, answerId, id, bytes, arrivals } = takes;
  const [draft, everyTake] = await Promise.all([
    draftFor(services, actor),
    services.db
      .select({ authorId, answerId, id, bytes, arrivals })
      .from(takes)
      .innerJoin(answers, eq(answers.id, takes.answerId))
      .where(and(eq(takes.authorId, actor.authorId), visibleTo(actor), gt(takes.bytes, 0)))
      .orderBy(...inOrderSpoken),
  ]);
  const book = bookOf(draft);
  const recorded = Map.groupBy(everyTake, ({ answerId }) => answerId);
  const cutsOf = Map.groupBy(draft.manuscript.cuts, ({ answerId }) => answerId);
  const cut: CutStory[] = [];
  // A story that she has split has one recording, which is heard where it begins.
  const met = new Set<string>();

  const chapters = book.chapters.flatMap(({ id = '', title, stories }, index): RecordedChapter[] => {
    const tracks: Track[] = [];
    for (const story of stories) {
      for (const answerId of sourcesOf(story)) {
        const [sound, cuts] = [recorded.get(answerId), cutsOf.get(answerId)];
        if (!sound || met.has(answerId)) continue;
        met.add(answerId);
        const named = { answerId, title: story.title ?? '' };
        const heard = !cuts?.some(silences);
        if (cuts) cut.push({ ...named, heard });
        if (heard) tracks.push({ ...named, takes: sound, pause: PAUSES.story });
      }
    }
    const last = tracks.pop();
    return last ? [{ id, number: index + 1, title, tracks: [...tracks, { ...last, pause: PAUSES.chapter }] }] : [];
  });

  const sound = chapters.map(({ tracks }) =>
    tracks.map((track) => track.takes.map((take) => [take.id, take.bytes, take.arrivals])),
  );
  const { title, authorName, language, cover } = book;
  return {
    authorId: actor.authorId,
    title,
    authorName,
    language,
    cover,
    // The tag's words count too: they move the sound within the file.
    version: await fingerprintOf([title, authorName, language, cover, chapters.map((one) => one.title), sound]),
    chapters,
    unrecorded: storiesIn(book).filter((story) => !sourcesOf(story).some((id) => recorded.has(id))).length,
    cut: actor.role === 'member' ? [] : cut,
  };
}

export function contentsOf({ title, authorName, version, chapters, unrecorded, cut }: RunningOrder): AudiobookContents {
  const [timeChapter, timeStory] = [stopwatch(), stopwatch()];
  const heard = chapters.map(({ tracks, ...chapter }) => ({
    ...chapter,
    ...timeChapter(tracks),
    stories: tracks.map((track) => ({ answerId: track.answerId, title: track.title, ...timeStory([track]) })),
  }));
  return { title, authorName, version, chapters: heard, unrecorded, cut };
}
