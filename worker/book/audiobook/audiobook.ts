import { makeZip, predictLength } from 'client-zip';
import { m } from '#messages';
import { bookWords } from '../../../schema/book-words/words';
import type { Actor } from '../../accounts/actor';
import { attachment } from '../../platform/files';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { silence } from '../../recordings/mp3';
import { type Part, type Span, streamOf } from '../../recordings/pieces';
import { recordingParts, serveSound } from '../../recordings/playback';
import { Buffers } from './buffers';
import { coverPicture } from './cover';
import { id3Tag, type Label } from './id3';
import { bytesOf, type RunningOrder, soundBytesOf, stopwatch, type Track } from './running-order';
import { readRunningOrder } from './stored-order';

const MOST_CHARACTERS_IN_NAME = 50;

interface Mp3 {
  size: number;
  read(span?: Span): AsyncGenerator<Part>;
}

/** The bitrate is constant, so the size and every time are known from the database, before any sound is read. */
function mp3Of(files: R2Bucket, label: Label, tracks: Track[]): Mp3 {
  const tag = id3Tag(label);
  const size = tag.length + bytesOf(tracks);
  async function* read(wanted: Span = { start: 0, end: size }): AsyncGenerator<Part> {
    let before = 0;
    const wantedOfNext = (length: number): Span | null => {
      const span = { start: Math.max(0, wanted.start - before), end: Math.min(length, wanted.end - before) };
      before += length;
      return span.start < span.end ? span : null;
    };
    const ofTag = wantedOfNext(tag.length);
    if (ofTag) yield tag.subarray(ofTag.start, ofTag.end);
    for (const track of tracks) {
      const [ofSound, ofPause] = [wantedOfNext(soundBytesOf(track)), wantedOfNext(track.pause)];
      if (ofSound) yield* recordingParts(files, track.takes, ofSound);
      if (ofPause) yield silence(ofPause.start, ofPause.end);
    }
  }
  return { size, read };
}

function requireSound({ chapters, cut }: RunningOrder): void {
  if (chapters.length > 0) return;
  throw new Refusal('no_stories', cut.length > 0 ? m.audiobook_none_cut() : m.audiobook_none_spoken());
}

async function labelOf(services: Services, order: RunningOrder): Promise<Omit<Label, 'title' | 'marks'>> {
  const { authorId, title, authorName, language, cover } = order;
  const picture = await coverPicture(services, authorId, { title, authorName, language, cover });
  return { album: title, author: authorName, cover: picture };
}

/** A player names the `version` whose times it knows, so that it is never sent part of another. */
export async function serveAudiobook(
  services: Services,
  actor: Actor,
  request: Request,
  version?: string,
): Promise<Response> {
  const order = await readRunningOrder(services, actor);
  if (version !== undefined && version !== order.version)
    throw new Refusal('edit_conflict', m.audiobook_book_changed());
  requireSound(order);
  const time = stopwatch();
  const marks = order.chapters.map(({ title, tracks }) => ({ title, ...time(tracks) }));
  const label = { ...(await labelOf(services, order)), title: order.title, marks };
  const { size, read } = mp3Of(
    services.files,
    label,
    order.chapters.flatMap(({ tracks }) => tracks),
  );
  const reply = serveSound(request, { size, version: `${order.version}-${size}` }, read);
  if (reply.ok) reply.headers.set('content-disposition', `attachment; filename="${m.file_audiobook()}.mp3"`);
  return reply;
}

/** Only letters and digits of her title are kept: every file system takes those, and none makes a path of them. */
function fileNameOf(number: number, title: string, language: string): string {
  const words = title.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [bookWords(language).chapter];
  const name = [...words.join(' ')].slice(0, MOST_CHARACTERS_IN_NAME).join('').trim();
  return `${String(number).padStart(2, '0')} ${name}.mp3`;
}

/** An MP3 for each chapter, with a mark at each story. */
export async function downloadChapters(services: Services, actor: Actor): Promise<Response> {
  const order = await readRunningOrder(services, actor);
  requireSound(order);
  const label = await labelOf(services, order);
  const buffers = new Buffers();
  const entries = order.chapters.map(({ number, title, tracks }, index) => {
    const time = stopwatch();
    const marks = tracks.map((track) => ({ title: track.title, ...time([track]) }));
    const track = `${index + 1}/${order.chapters.length}`;
    const { size, read } = mp3Of(services.files, { ...label, title, track, marks }, tracks);
    return { name: fileNameOf(number, title, order.language), size, input: buffers.read(read()) };
  });
  async function* zipped(): AsyncGenerator<Uint8Array> {
    for await (const chunk of makeZip(entries)) {
      yield chunk;
      buffers.giveBack(chunk);
    }
  }
  // With its length, the browser can say how long the download will take, and knows if it was cut short.
  const length = Number(predictLength(entries.map(({ name, size }) => ({ name, size }))));
  return attachment(streamOf(zipped(), length), `${m.file_audiobook_chapters()}.zip`, 'application/zip');
}
