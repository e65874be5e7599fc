import { queryOptions } from '@tanstack/react-query';
import { hc } from 'hono/client';
import { ACTING_HEADER } from '../../../schema/accounts';
import type { Import } from '../../../schema/bring';
import { STEWARD_PARAMETER } from '../../../schema/family';
import type { Api } from '../../../worker/app';
import { json, within } from '../../lib/api';
import { failedWith } from '../../lib/api-error';
import { refreshStory, STORY } from '../../lib/query-client';

/** Who is bringing files, and into whose story. They differ for a helper. */
export interface Bringer {
  personId: string;
  authorId: string;
}

/** Time for the largest part on a poor line. */
const PATIENCE_MINUTES = 5;

/** It names the story itself, and not by the page's address, because an import goes on after she has left the page. */
export function importsApi({ personId, authorId }: Bringer): ReturnType<typeof hc<Api>>['imports'] {
  return hc<Api>('/api', {
    headers: { [ACTING_HEADER]: personId },
    fetch(input: RequestInfo | URL, init?: RequestInit) {
      const url = new URL(String(input), location.origin);
      if (authorId !== personId) url.searchParams.set(STEWARD_PARAMETER, authorId);
      return fetch(url, { ...init, signal: within(PATIENCE_MINUTES) });
    },
  }).imports;
}

export function importsQuery(bringer: Bringer) {
  return queryOptions({
    queryKey: [STORY, 'imports', bringer.authorId],
    queryFn: (): Promise<Import[]> => json(importsApi(bringer).$get()),
    staleTime: 0,
  });
}

function alreadyGone(error: unknown): void {
  if (!failedWith(error, 'not_found')) throw error;
}

/** Safe to repeat. Those that hold her later work stay unless `changedToo`, and it then fails with `edit_conflict`. */
export async function takeBack(bringer: Bringer, ids: string[], changedToo: boolean): Promise<void> {
  let conflict: unknown;
  try {
    for (const id of ids) {
      const request = { param: { id }, query: changedToo ? { changed: 'too' as const } : {} };
      await json(importsApi(bringer)[':id'].$delete(request)).catch((error: unknown) => {
        if (failedWith(error, 'edit_conflict')) conflict = error;
        else alreadyGone(error);
      });
    }
  } finally {
    await refreshStory();
  }
  if (conflict) throw conflict;
}

export async function eraseOriginal(authorId: string, id: string): Promise<void> {
  await json(importsApi({ personId: authorId, authorId })[':id'].original.$delete({ param: { id } })).catch(
    alreadyGone,
  );
}
