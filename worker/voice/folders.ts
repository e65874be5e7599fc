import { authorFolder } from '../platform/files';

export interface TakeName {
  authorId: string;
  answerId: string;
  id: string;
}

/** Every file made for one answer lies under this, and goes when the answer does. */
export function answerFolder(authorId: string, answerId: string): string {
  return `${authorFolder(authorId)}answers/${answerId}/`;
}

export function takeFolder(take: TakeName): string {
  return `${answerFolder(take.authorId, take.answerId)}takes/${take.id}/`;
}

export function soundFolder(take: TakeName): string {
  return `${takeFolder(take)}sound/`;
}

export function phraseKey(take: TakeName, start: number): string {
  return `${takeFolder(take)}phrases/${start}.wav`;
}
