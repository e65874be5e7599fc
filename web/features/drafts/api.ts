import { queryOptions } from '@tanstack/react-query';
import type { Answer, Question } from '../../../schema/answers';
import { api, json } from '../../lib/api';
import { ApiError } from '../../lib/api-error';
import { isSignedIn } from '../../lib/session';
import type { DraftServer } from './draft-keeper';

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
