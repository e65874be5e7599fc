// Sends one file's stories, photos and original. Every step is safe to repeat, so an import resumes by starting again.
import { m } from '#messages';
import type { PhotoSize } from '../../../schema/book';
import { STORIES_AT_ONCE } from '../../../schema/bring';
import { MAX_CAPTION_LENGTH } from '../../../schema/photos';
import { json } from '../../lib/api';
import { ApiError, isPassing } from '../../lib/api-error';
import { makeCopies } from '../answering/photos/copies';
import { type Bringer, importsApi } from './api';
import { type Choices, choicesToKeep, joinedParts } from './choices';
import { type Found, partOf } from './read-file';

export interface Sending {
  bringer: Bringer;
  id: string;
  file: File;
  found: Found;
  choices: Choices;
  onProgress: (doing: string, share: number) => void;
}

/** With room for a JSON escape for each character, this is within the megabyte that a request may hold. */
const CHARACTERS_AT_ONCE = 150_000;
const PAUSES_MS = [500, 2000];

async function patiently<Result>(call: () => Promise<Result>): Promise<Result> {
  for (const pause of PAUSES_MS) {
    try {
      return await call();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return call();
}

const bytes = (body: Blob) => ({ init: { body }, headers: { 'content-type': 'application/octet-stream' } });

async function sendPhoto(
  { bringer, id }: Sending,
  fields: Record<PhotoSize, Blob>,
  place?: number,
  caption = '',
): Promise<void> {
  const body = new FormData();
  for (const [size, copy] of Object.entries(fields)) body.set(size, copy);
  body.set('caption', caption.slice(0, MAX_CAPTION_LENGTH));
  if (place !== undefined) body.set('place', String(place));
  await patiently(() => json(importsApi(bringer)[':id'].photos.$post({ param: { id } }, { init: { body } })));
}

/** Gives how many pictures could not be opened, such as drawings in Word's own formats. */
async function sendWriting(sending: Sending, found: Extract<Found, { kind: 'writing' }>): Promise<number> {
  const { bringer, id, choices, onProgress } = sending;
  const chosen = found.stories.flatMap(({ text, pictures }, place) => {
    const { title = '', stageId, leftOut } = choices.stories[place] ?? {};
    return leftOut ? [] : { story: { place, title, stageId: stageId ?? ('childhood' as const), text }, pictures };
  });
  const waiting = chosen.map(({ story }) => story);
  while (waiting.length > 0) {
    let characters = 0;
    const over = waiting.findIndex(({ text }, at) => {
      characters += text.length;
      return at === STORIES_AT_ONCE || (at > 0 && characters > CHARACTERS_AT_ONCE);
    });
    onProgress(m.bring_send_adding_its_stories(), 1 - waiting.length / chosen.length);
    const stories = waiting.splice(0, over < 0 ? waiting.length : over);
    await patiently(() => json(importsApi(bringer)[':id'].stories.$post({ param: { id }, json: { stories } })));
  }

  const pictures = [
    ...chosen.flatMap(({ story, pictures: some }) => some.map((one) => ({ ...one, place: story.place }))),
    ...found.loosePictures.map((one) => ({ ...one, place: undefined })),
  ];
  let unopened = 0;
  for (const [at, { file, caption, place }] of pictures.entries()) {
    onProgress(m.bring_send_adding_its_pictures(), at / pictures.length);
    const copies = await makeCopies(new File([file], 'picture', { type: file.type })).catch((error: unknown) => {
      if (!(error instanceof ApiError) || isPassing(error)) throw error;
    });
    if (copies) await sendPhoto(sending, copies, place, caption);
    else unopened++;
  }
  return unopened;
}

async function sendRecording(
  sending: Sending,
  { sound, stories }: Extract<Found, { kind: 'recording' }>,
): Promise<void> {
  const { bringer, id, choices, onProgress } = sending;
  const { encodePart } = await import('./recording/listen');
  const story = importsApi(bringer)[':id'].stories[':place'];
  for (const part of joinedParts(stories, choices.stories).filter(({ leftOut }) => !leftOut)) {
    const param = { id, place: String(part.place) };
    const { whole } = await patiently(() =>
      json(story.$put({ param, json: { title: part.title, stageId: part.stageId } })),
    );
    if (whole) continue;
    let offset = 0;
    for await (const piece of encodePart(sound, part, (second) =>
      onProgress(m.bring_send_adding_its_sound(), second / sound.seconds),
    )) {
      const request = { param: { ...param, offset: String(offset) } };
      if (piece.size > 0) await patiently(() => json(story.sound[':offset'].$put(request, bytes(piece))));
      offset += piece.size;
    }
    await patiently(() => json(story.end.$post({ param })));
  }
}

export interface Sent {
  keepsOriginal: boolean;
  unopenedPictures: number;
}

export async function send(sending: Sending): Promise<Sent> {
  const { bringer, id, file, found, choices, onProgress } = sending;
  const [itself, param] = [importsApi(bringer)[':id'], { id }];
  const { batch = id, visibility } = choices;
  const described = {
    name: file.name.slice(-255),
    kind: found.kind,
    bytes: file.size,
    batch,
    visibility,
    choices: choicesToKeep(found, choices),
  };
  const { missingParts, keepsOriginal } = await patiently(() => json(itself.$put({ param, json: described })));
  const unopenedPictures = found.kind === 'writing' ? await sendWriting(sending, found) : 0;
  if (found.kind === 'recording') await sendRecording(sending, found);
  if (found.kind === 'photo') await sendPhoto(sending, found.copies);
  for (const [at, part] of missingParts.entries()) {
    onProgress(m.bring_send_keeping_original(), at / missingParts.length);
    await patiently(() =>
      json(itself.original[':part'].$put({ param: { id, part: String(part) } }, bytes(partOf(file, part)))),
    );
  }
  await patiently(() => json(itself.finish.$post({ param })));
  return { keepsOriginal, unopenedPictures };
}
