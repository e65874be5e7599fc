import { queryOptions } from '@tanstack/react-query';
import type { Answer, Visibility } from '../../../../schema/answers';
import { api, json } from '../../../lib/api';
import { ApiError, failedWith } from '../../../lib/api-error';
import { refreshStory, STORY, showChange } from '../../../lib/query-client';

export const answersQuery = queryOptions({
  queryKey: [STORY, 'answers'],
  queryFn: async (): Promise<Answer[]> =>
    (await json(api.user.responses.$get())).filter((answer) => answer.status === 'complete'),
  staleTime: 0,
});

export const draftsQuery = queryOptions({
  queryKey: [STORY, 'drafts'],
  queryFn: (): Promise<Answer[]> => json(api.responses.drafts.$get()),
  gcTime: 0,
});

/** Shows a change at once, without waiting for the whole list to be read again. */
async function show(change: (answers: Answer[]) => Answer[]): Promise<void> {
  await showChange(answersQuery.queryKey, (answers) => answers && change(answers));
  void refreshStory();
}

export function showAnswer(changed: Answer): Promise<void> {
  return show((answers) => answers.map((answer) => (answer.id === changed.id ? changed : answer)));
}

export function editAnswer(id: string, originalTranscript: string, baseRevision: number): Promise<Answer> {
  return json(api.responses[':id'].$patch({ param: { id }, json: { originalTranscript, baseRevision } }));
}

/** The words go with it unchanged. If they were edited elsewhere meanwhile, those are the ones that stay. */
export async function setLanguage({ id, originalTranscript, revision }: Answer, language: string): Promise<void> {
  const request = { param: { id }, json: { originalTranscript, baseRevision: revision, language } };
  try {
    await showAnswer(await json(api.responses[':id'].$patch(request)));
  } catch (error) {
    if (!(error instanceof ApiError && error.body.current && error.body.current.revision > revision)) throw error;
    await setLanguage(error.body.current, language);
  }
}

/** Safe to repeat: an answer that is already gone counts as deleted. */
export async function deleteAnswer(id: string): Promise<void> {
  await json(api.responses[':id'].$delete({ param: { id } })).catch((error: unknown) => {
    if (!failedWith(error, 'not_found')) throw error;
  });
  await show((answers) => answers.filter((answer) => answer.id !== id));
}

export async function setVisibility(id: string, visibility: Visibility): Promise<void> {
  await json(api.responses[':id'].visibility.$patch({ param: { id }, json: { visibility } }));
  await show((answers) => answers.map((answer) => (answer.id === id ? { ...answer, visibility } : answer)));
}
