import type { PhotoSource } from '../../schema/book';
import type { ProofProgress } from '../../schema/print';
import { bookFolder } from '../platform/files';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';

/** R2 takes about one write a second to one key. */
const NOTED_EVERY_MS = 1100;

const keyOf = (authorId: string): string => `${bookFolder(authorId)}progress`;

/** The browser downloads a proof by itself, so her page can learn how far it has got only from here. */
export async function counting(
  { files, now }: Services,
  authorId: string,
  photos: PhotoSource,
  total: number,
): Promise<PhotoSource> {
  const began = Number(now());
  let [done, noted] = [0, began];
  const note = async (): Promise<void> => {
    noted = Number(now());
    const progress: ProofProgress = { began, done, total, seconds: Math.ceil((noted - began) / 1000) };
    const put = (): Promise<unknown> => files.put(keyOf(authorId), JSON.stringify(progress));
    await put()
      .catch(() => scheduler.wait(NOTED_EVERY_MS).then(put))
      .catch((error: unknown) => logFailure('progress_not_noted', error, { authorId }));
  };
  await note();
  return async (id, size) => {
    const photo = await photos(id, size);
    if (++done === total || Number(now()) - noted > NOTED_EVERY_MS) await note();
    return photo;
  };
}

export async function readProgress({ files }: Services, authorId: string): Promise<ProofProgress | null> {
  return (await (await files.get(keyOf(authorId)))?.json<ProofProgress>()) ?? null;
}
