import type { voices } from '../../schema/tables/voices';
import { answerFolder } from '../answers/folder';
import { authorFolder } from '../platform/files';
import { notFound } from '../platform/refusal';
import { serveSound } from '../recordings/playback';

type Recorded = Pick<typeof voices.$inferSelect, 'authorId' | 'answerId' | 'id' | 'bytes'>;

/** In its story's folder, so that it goes when the story does. */
export function soundKey({ authorId, answerId, id }: Recorded): string {
  return `${answerId ? answerFolder(authorId, answerId) : authorFolder(authorId)}voices/${id}.mp3`;
}

export function serveVoice(files: R2Bucket, voice: Recorded, request: Request): Response {
  return serveSound(request, { size: voice.bytes, version: voice.id }, async function* ({ start, end }) {
    const file = await files.get(soundKey(voice), { range: { offset: start, length: end - start } });
    if (!file) throw notFound('Recording');
    yield* file.body;
  });
}
