import { answerFolder } from '../answers/folder';

export interface TakeName {
  authorId: string;
  answerId: string;
  id: string;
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
