import { queryOptions } from '@tanstack/react-query';
import { navigate } from 'wouter/use-browser-location';
import type { Circle, CircleSummary, Invitation, SharedStory } from '../../../schema/family';
import { isStageId } from '../../../schema/stages';
import { api, HIDDEN, hidden, json, within } from '../../lib/api';
import { changeAuthor } from '../../lib/session';
import { makeCopies } from '../answering/photos/copies';
import { ALWAYS_FRESH, refreshFamily } from './api';
import { FAMILY } from './unread';

const circle = api.circles[':authorId'];

export const circlesQuery = queryOptions({
  queryKey: [FAMILY, 'circles'],
  queryFn: (): Promise<CircleSummary[]> => json(api.circles.$get()),
  ...ALWAYS_FRESH,
});

export function circleQuery(authorId: string) {
  return queryOptions({
    queryKey: [FAMILY, 'circle', authorId],
    queryFn: (): Promise<Circle> => json(circle.$get({ param: { authorId } })),
    ...ALWAYS_FRESH,
  });
}

export function invitationQuery(token: string) {
  return queryOptions({
    queryKey: ['invitation', token],
    queryFn: (): Promise<Invitation> => json(api.invitations[':token'].$get(HIDDEN, hidden(token))),
  });
}

export async function join(token: string, mine: boolean): Promise<void> {
  const { authorId, account } = await json(
    api.invitations[':token'].$post({ ...HIDDEN, json: { mine } }, hidden(token)),
  );
  changeAuthor(account);
  navigate(`/family/${authorId}`, { replace: true });
}

export function sharedRecordingUrl(authorId: string, { id, seconds }: SharedStory): string {
  return `/api/circles/${authorId}/stories/${id}/recording?v=${seconds}`;
}

export function sharedPhotoUrl(authorId: string, id: string): string {
  return `/api/circles/${authorId}/photos/${id}/small`;
}

export async function leaveNote(authorId: string, id: string, text: string): Promise<void> {
  await json(circle.stories[':id'].notes.$post({ param: { authorId, id }, json: { text } }));
  await refreshFamily();
}

export async function sendQuestion(authorId: string, question: string, stage: string, photo?: File): Promise<void> {
  const param = { authorId };
  const stageId = isStageId(stage) ? stage : undefined;
  if (photo) {
    const body = new FormData();
    for (const [size, copy] of Object.entries(await makeCopies(photo))) body.set(size, copy);
    body.set('question', question);
    if (stageId) body.set('stageId', stageId);
    const init = { body, signal: within(3) };
    await json(circle['photo-questions'].$post({ param }, { init }));
  } else {
    await json(circle.questions.$post({ param, json: { question, stageId } }));
  }
  await refreshFamily();
}

export function withdrawQuestion(authorId: string, id: string): Promise<unknown> {
  return json(circle.questions[':id'].$delete({ param: { authorId, id } }));
}

export async function suggestSpelling(authorId: string, written: string, suggested: string): Promise<void> {
  await json(circle.spellings.$post({ param: { authorId }, json: { written, suggested } }));
  await refreshFamily();
}

export function setDigest(authorId: string, digest: boolean): Promise<unknown> {
  return json(circle.$patch({ param: { authorId }, json: { digest } }));
}

export async function leaveCircle(authorId: string): Promise<void> {
  await json(circle.$delete({ param: { authorId } }));
  navigate('/family', { replace: true });
}
