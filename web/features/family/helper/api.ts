import { queryOptions } from '@tanstack/react-query';
import type { Question } from '../../../../schema/answers';
import type { Helped } from '../../../../schema/family';
import type { StageId } from '../../../../schema/stages';
import { api, json } from '../../../lib/api';
import { apiAt, seatOf } from '../../answering/uploads/seat';
import { uploaderFor } from '../../answering/uploads/uploader';
import { ALWAYS_FRESH, refreshFamily, WATCH_MS } from '../api';
import { FAMILY } from '../unread';

export function helpedQuery(authorId: string) {
  return queryOptions({
    queryKey: [FAMILY, 'helper', authorId],
    queryFn: (): Promise<Helped> => json(api.help[':authorId'].$get({ param: { authorId } })),
    ...ALWAYS_FRESH,
    refetchInterval: WATCH_MS,
  });
}

export interface Turn {
  number: number;
  /** The questions skipped in this sitting. */
  passed: string[];
  own?: boolean;
  /** The story that has just been saved. */
  answerId?: string;
  keptPrivate?: boolean;
}

/** Null when the stage is full. */
export function tableQuestionQuery(author: Helped, stageId: StageId, { number, passed, own }: Turn) {
  const seat = seatOf(author);
  return queryOptions({
    queryKey: ['table-question', seat, stageId, number],
    queryFn: async (): Promise<Question | null> => {
      // Words that never reached the server come first, whatever it would ask next.
      const unsent = uploaderFor(seat)
        .words.all()
        .find(({ question, text }) => question.questionStageId === stageId && text && !passed.includes(question.id));
      if (unsent && !own) return unsent.question;
      const request = { param: { authorId: author.id }, json: { stageId, passed, own } };
      return (await json(api.help[':authorId']['next-question'].$post(request))).question;
    },
    gcTime: 0,
  });
}

export async function keepPrivate(author: Helped, id: string): Promise<void> {
  await json(
    apiAt(seatOf(author)).responses[':id'].visibility.$patch({ param: { id }, json: { visibility: 'private' } }),
  );
  await refreshFamily();
}

const sending = new Set<string>();

/** Goes on sending what this device holds for her, whatever page the helper goes to. */
export function keepSending(seat: string): void {
  if (sending.has(seat)) return;
  sending.add(seat);
  uploaderFor(seat).start();
}
