import { queryOptions } from '@tanstack/react-query';
import { navigate } from 'wouter/use-browser-location';
import type { SignedIn } from '../../../../../schema/accounts';
import type { GiverPlace, Opening, Preparation, PreparedDetails, PreparedForHer } from '../../../../../schema/prepared';
import { api, HIDDEN, hidden, json, within } from '../../../../lib/api';
import { failedWith } from '../../../../lib/api-error';
import { refresh, refreshStory, showChange } from '../../../../lib/query-client';
import { changeAuthor, updateAuthor } from '../../../../lib/session';

const gift = api.certificate[':token'].prepared;

export const preparationQuery = (token: string) =>
  queryOptions({
    queryKey: ['preparation', token],
    queryFn: (): Promise<Preparation> => json(gift.$get(HIDDEN, hidden(token))),
  });

async function show(token: string, change: Promise<Preparation>): Promise<void> {
  await showChange(preparationQuery(token).queryKey, await change);
}

export function saveDetails(token: string, details: PreparedDetails): Promise<void> {
  return show(token, json(gift.$put({ ...HIDDEN, json: details }, hidden(token))));
}

export function addPerson(token: string, person: { name: string; relation: string; dead: boolean }): Promise<void> {
  return show(token, json(gift.people.$post({ ...HIDDEN, json: person }, hidden(token))));
}

export function addQuestion(token: string, question: { question: string; photoId: string }): Promise<void> {
  return show(token, json(gift.questions.$post({ ...HIDDEN, json: question }, hidden(token))));
}

export function addPhoto(token: string, copies: Record<string, Blob>): Promise<void> {
  const body = new FormData();
  for (const [size, copy] of Object.entries(copies)) body.set(size, copy);
  return show(token, json(gift.photos.$post(HIDDEN, { ...hidden(token), init: { body, signal: within(3) } })));
}

export function removeItem(token: string, id: string): Promise<void> {
  return show(token, json(gift.items[':id'].$delete({ param: { ...HIDDEN.param, id } }, hidden(token))));
}

export const giversPhoto = (token: string, id: string): string => `/api/certificate/${token}/prepared/photos/${id}`;

export const herPhoto = (giftId: string, id: string): string => `/api/prepared/${giftId}/photos/${id}`;

export interface InHand {
  code: string;
  key?: string;
}

/** Asking opens nothing. */
export const openingQuery = (inHand: InHand) =>
  queryOptions({
    queryKey: ['opening', inHand],
    queryFn: (): Promise<Opening> => json(api.opening.look.$post({ json: inHand })),
    gcTime: 0,
  });

/** A question's photo lies on a draft, so Home must be told that she has not been here before. */
function goToFirstQuestion(account: SignedIn): void {
  changeAuthor(account);
  void refreshStory();
  navigate('/', { replace: true, state: 'new' });
}

/** If another tab got there first, looking again shows the way on. */
async function lookAgainIfOpened(error: unknown): Promise<never> {
  if (failedWith(error, 'code_used')) await refresh(['opening']);
  throw error;
}

/** False if the address has an account already, and has been mailed a link to it. */
export async function openGift(
  inHand: InHand,
  person: Record<'firstName' | 'lastName' | 'email', string>,
): Promise<boolean> {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const { account } = await json(api.opening.$post({ json: { ...inHand, ...person, timeZone } })).catch(
    lookAgainIfOpened,
  );
  if (account) goToFirstQuestion(account);
  return account !== null;
}

export async function openInMyAccount({ code }: InHand): Promise<void> {
  goToFirstQuestion((await json(api.opening.mine.$post({ json: { code } })).catch(lookAgainIfOpened)).account);
}

export const preparedQuery = queryOptions({
  queryKey: ['prepared'],
  queryFn: (): Promise<PreparedForHer[]> => json(api.prepared.$get()),
  gcTime: 0,
});

/** What she has decided in another tab stands, and is no failure. */
async function decide(decision: Promise<PreparedForHer[]>): Promise<boolean> {
  try {
    await showChange(preparedQuery.queryKey, await decision);
    return true;
  } catch (error) {
    if (!failedWith(error, 'already_done') && !failedWith(error, 'not_found')) throw error;
    await refresh(preparedQuery.queryKey);
    return false;
  }
}

/** False if she had decided already. */
export async function keepPrepared(id: string, keep: string[]): Promise<boolean> {
  const done = await decide(
    json(api.prepared[':id'].review.$post({ param: { id }, json: { keep } }, { init: { signal: within(2) } })),
  );
  // It is decided by now, and a name that is out of date is put right on her next visit.
  await json(api.auth.user.$get()).then(updateAuthor, () => undefined);
  void refreshStory();
  return done;
}

export function placeGiver(id: string, place: GiverPlace): Promise<boolean> {
  return decide(json(api.prepared[':id'].giver.$post({ param: { id }, json: { place } })));
}
