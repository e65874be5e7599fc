import type { Author } from '../../schema/accounts';
import type { Arrangement } from '../../schema/editing';
import type { Revisions } from '../../schema/tables/book';
import type { AnswerRow } from '../answers/answers';
import { hasModel } from '../platform/ai/model';
import type { Config } from '../platform/config';
import { fingerprintOf } from '../platform/tokens';

/** All that changes how a part reads. The built-in editor has no tones. */
export function voiceOf(config: Config, author: Author): string {
  if (!hasModel(config)) return `built-in ${author.language}`;
  const person = author.writingStyle === 'first-person' ? 'I' : author.firstName;
  return ['model', author.language, author.autobiographyTone, person].join(' ');
}

export function titleVoiceOf(author: Author): string {
  return `title ${author.language}`;
}

export function revisionsOf(answers: Iterable<AnswerRow>): Revisions {
  return Object.fromEntries([...answers].map(({ id, revision }) => [id, revision]));
}

export function fingerprintAnswers(answers: Iterable<AnswerRow>): Promise<string> {
  return fingerprintOf([...answers].map((answer) => [answer.id, answer.revision, answer.questionText]));
}

export interface Makings {
  author: Author;
  voice: string;
  told: Map<string, AnswerRow>;
  arrangement: Arrangement;
  edits: { told: Record<string, string> }[];
}

/** While this stays the same, there is nothing new to write. `edited` is given only for the first release's editions. */
export async function fingerprintBook(
  { voice, author, told, arrangement, edits }: Makings,
  edited = edits.map((edit) => Object.keys(edit.told)).sort(),
): Promise<string> {
  return fingerprintOf([
    voice,
    author.autobiographyTone,
    [arrangement, edited],
    await fingerprintAnswers(told.values()),
  ]);
}
