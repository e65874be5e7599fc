import { queryOptions } from '@tanstack/react-query';
import type { Address, OrderState, PrintFile, Proof, ProofProgress } from '../../../../schema/print';
import type { BookChange } from '../../../../schema/requests/book';
import { api, json, within } from '../../../lib/api';
import { failedWith } from '../../../lib/api-error';
import { download } from '../../../lib/download';
import { refresh, refreshStory, STORY } from '../../../lib/query-client';

export const proofQuery = queryOptions({
  queryKey: [STORY, 'proof'],
  queryFn: (): Promise<Proof> => json(api.print.proof.$get({}, { init: { signal: within(3) } })),
  gcTime: 0,
});

export const orderQuery = queryOptions({
  queryKey: [STORY, 'print-order'],
  queryFn: (): Promise<OrderState> => json(api.print.order.$get()),
  staleTime: 0,
  gcTime: 0,
});

const POLL_MS = 1000;
/** A download that she cancelled never ends. */
const MOST_POLLS = 600;

/** Of the download that she asked for at `asked`. */
export function proofProgressQuery(asked: number) {
  return queryOptions({
    queryKey: ['proof-progress', asked],
    queryFn: (): Promise<ProofProgress | null> => json(api.print.progress.$get()),
    refetchInterval: ({ state: { data, dataUpdateCount } }) =>
      (!data || data.done < data.total) && dataUpdateCount < MOST_POLLS && POLL_MS,
    gcTime: 0,
  });
}

/** If the book was changed elsewhere, the new proof is fetched for her. */
function refreshIfChanged(error: unknown): never {
  if (failedWith(error, 'edit_conflict')) void refreshStory();
  throw error;
}

export async function saveCover(change: BookChange): Promise<void> {
  await json(api.book.$patch({ json: change }));
  await refreshStory();
}

export async function downloadProof(id: string, volume: number, file: PrintFile): Promise<void> {
  await download(`/api/print/proof/${id}/${volume}/${file}`).catch(refreshIfChanged);
}

export async function approveProof(proofId: string, address: Address): Promise<void> {
  await json(api.print.order.$post({ json: { proofId, ...address } }, { init: { signal: within(3) } })).catch(
    refreshIfChanged,
  );
  await refresh(orderQuery.queryKey);
}
