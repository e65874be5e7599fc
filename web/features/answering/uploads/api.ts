import { queryOptions } from '@tanstack/react-query';
import type { StageId } from '../../../../schema/stages';
import { uploaderFor } from './uploader';

const PATIENCE_MS = 10_000;

/** Gives the uploader a little while to finish a round. */
export async function awaitRound(seat: string): Promise<void> {
  await Promise.race([uploaderFor(seat).run(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}

/** Sends what an earlier visit left on this device, so that she is offered all of it. Gives the stage it was in. */
export function leftOverQuery(seat: string) {
  return queryOptions({
    queryKey: ['left-over', seat],
    queryFn: async (): Promise<StageId | null> => {
      const { unsentStore, words } = uploaderFor(seat);
      await words.restored;
      const [unsent, takes] = [words.all(), await unsentStore.takes()];
      // What she threw away must go too, or the server would offer it again.
      if (unsent.length + takes.length > 0) await awaitRound(seat);
      const left = [...unsent.filter(({ text }) => text !== ''), ...takes.filter((take) => !take.discarded)];
      return left.find((one) => !one.done)?.question.questionStageId ?? null;
    },
    gcTime: 0,
  });
}
