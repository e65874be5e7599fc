import { queryOptions } from '@tanstack/react-query';
import { m } from '#messages';
import type { Answer, Question } from '../../../../schema/answers';
import { api, json } from '../../../lib/api';
import { ApiError, failedWith, isPassing } from '../../../lib/api-error';
import { apiAt, isSeated } from '../uploads/seat';
import { DraftKeeper, type DraftServer } from './draft-keeper';
import type { UnsentWords } from './unsent';

export function draftQuery(questionId: string) {
  return queryOptions({
    queryKey: ['draft', questionId],
    queryFn: (): Promise<Answer | null> => json(api.responses.draft[':questionId'].$get({ param: { questionId } })),
    gcTime: 0,
  });
}

export function draftServer(seat: string, question: Question, complete?: DraftServer['complete']): DraftServer {
  let id: string | undefined;

  /** A write can still be waiting its turn when someone else logs in. */
  function requireHerSession(): void {
    if (!isSeated(seat)) throw new ApiError(401, { code: 'signed_out', message: m.drafts_api_log_in_to() });
  }

  return {
    async autosave(write) {
      requireHerSession();
      id ??= (await json(apiAt(seat).responses.draft.$post({ json: { questionId: question.id } }))).id;
      return json(
        apiAt(seat).responses[':id'].autosave.$patch({ param: { id }, json: { ...write, status: 'recording' } }),
      );
    },
    async complete(write) {
      requireHerSession();
      return complete?.(write) ?? json(apiAt(seat).responses.$post({ json: { questionId: question.id, ...write } }));
    },
  };
}

/** Words that the server will not take as they are. Sending them again would change nothing. */
const awaitingHer = new Set<string>();

/** Sends words whose question is no longer on any screen. Any in conflict stay, to be offered to her. True if sent. */
export async function sendLeftWords(seat: string, store: UnsentWords, questionId: string): Promise<boolean> {
  const unsent = store.get(questionId);
  if (!unsent || awaitingHer.has(JSON.stringify(unsent))) return false;
  const keeper = new DraftKeeper(unsent.question, draftServer(seat, unsent.question), store);
  const failure = await (unsent.done
    ? keeper.save().then(
        () => null,
        (error: unknown) => error,
      )
    : keeper.leave());
  if (isPassing(failure) || failedWith(failure, 'signed_out')) throw failure;
  const left = store.get(questionId);
  if (left) awaitingHer.add(JSON.stringify(left));
  return !left;
}
