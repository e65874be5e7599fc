import { queryOptions } from '@tanstack/react-query';
import type { Answer, Question } from '../../../../schema/answers';
import { api, json } from '../../../lib/api';
import { ApiError, failedWith, isPassing } from '../../../lib/api-error';
import { isSignedIn } from '../../../lib/session';
import { DraftKeeper, type DraftServer } from './draft-keeper';
import type { UnsentWords } from './unsent';

export function draftQuery(questionId: string) {
  return queryOptions({
    queryKey: ['draft', questionId],
    queryFn: (): Promise<Answer | null> => json(api.responses.draft[':questionId'].$get({ param: { questionId } })),
    gcTime: 0,
  });
}

export function draftServer(authorId: string, question: Question, complete: DraftServer['complete']): DraftServer {
  let id: string | undefined;

  /** A write can still be waiting its turn when someone else logs in. */
  function requireHerSession(): void {
    if (!isSignedIn(authorId)) throw new ApiError(401, { code: 'signed_out', message: 'Please log in to continue.' });
  }

  return {
    async autosave(write) {
      requireHerSession();
      id ??= (await json(api.responses.draft.$post({ json: { questionId: question.id } }))).id;
      return json(api.responses[':id'].autosave.$patch({ param: { id }, json: { ...write, status: 'recording' } }));
    },
    async complete(write) {
      requireHerSession();
      return complete(write);
    },
  };
}

/** Words that the server will not take as they are. Sending them again would change nothing. */
const awaitingHer = new Set<string>();

/** Sends words whose question is no longer on any screen. Any in conflict stay, to be offered to her. True if sent. */
export async function sendLeftWords(authorId: string, store: UnsentWords, questionId: string): Promise<boolean> {
  const unsent = store.get(questionId);
  if (!unsent || awaitingHer.has(JSON.stringify(unsent))) return false;
  const complete: DraftServer['complete'] = (write) => json(api.responses.$post({ json: { questionId, ...write } }));
  const keeper = new DraftKeeper(unsent.question, draftServer(authorId, unsent.question, complete), store);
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
