import { and, gt, or } from 'drizzle-orm';
import { voices } from '../../schema/tables/voices';
import type { Services } from '../platform/services';
import { soundKey } from './sound';
import { givenBy, listGiven, listReceived, selectVoices, toHer } from './voices';

export const voicePath = (id: string): string => `voices/${id}.mp3`;

/** The recordings that someone has been sent or has given, each with a way to fetch it when its turn comes. */
export async function voiceSounds({ db, files }: Services, personId: string) {
  const rows = await selectVoices(db, and(or(toHer(personId), givenBy(personId)), gt(voices.bytes, 0)));
  return new Map(rows.map((row) => [row.id, async () => (await files.get(soundKey(row)))?.body]));
}

/** For her export: every recollection sent to her or by her. The sound of those `inBook` is in it already. */
export async function* voiceEntries(
  services: Services,
  authorId: string,
  inBook: { id: string }[],
): AsyncGenerator<{ name: string; input: string | ReadableStream }> {
  yield { name: 'data/voices.json', input: JSON.stringify(await listReceived(services, authorId), null, 2) };
  yield { name: 'data/voicesGiven.json', input: JSON.stringify(await listGiven(services, authorId), null, 2) };
  for (const [id, fetchSound] of await voiceSounds(services, authorId)) {
    const input = !inBook.some((one) => one.id === id) && (await fetchSound());
    if (input) yield { name: voicePath(id), input };
  }
}
