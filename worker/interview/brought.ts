// What the interviewer takes from stories that came in from files.
import type { Author } from '../../schema/accounts';
import type { AnswerRow } from '../answers/answers';
import { rulesFor } from '../language/rules';
import { keepFacts, learnedFrom } from '../people/known';
import type { Database, Statement } from '../platform/database';
import { rememberAll } from './memory';

/** People are named early, and a request holds many stories. */
const CHARACTERS_READ = 10_000;

/** Heard as they arrive: left to the backlog, a memoir would take dozens of questions to catch up with. */
export function hearBrought(db: Database, { id: authorId, language }: Author, stories: AnswerRow[]): Statement[] {
  const rules = rulesFor(language).interview;
  if (!rules) return [];
  const heard = stories.map((story) => ({ ...story, ...rules.hear(story.text.slice(0, CHARACTERS_READ)) }));
  const learned = Object.fromEntries(heard.map((story) => [story.id, learnedFrom(story, story)]));
  return [...keepFacts(db, authorId, learned), ...rememberAll(db, authorId, heard)];
}
