import { and, asc, eq, ne, sql } from 'drizzle-orm';
import { answers } from '../../schema/tables/answers';
import { nameHints } from '../../schema/tables/people';
import type { AnswerRow } from '../answers/answers';
import type { Database, Statement } from '../platform/database';
import { asTables, given } from '../platform/rows';
import { saysName } from './spelling';

/** Whisper reads only the last 224 tokens of its prompt. */
const MAX_HINTS = 30;

export function selectHints(db: Database, authorId: string) {
  return db
    .select({ name: nameHints.name })
    .from(nameHints)
    .innerJoin(answers, eq(answers.id, nameHints.answerId))
    .where(and(eq(nameHints.authorId, authorId), ne(answers.visibility, 'private')))
    .orderBy(asc(nameHints.rank));
}

/** Keeps the first of these names that an answer still says, unless only a private one does. */
export function keepHints(db: Database, authorId: string, names: string[], told: AnswerRow[]): Statement[] {
  const shared = told.filter((answer) => answer.visibility !== 'private');
  const hints = [...new Set(names)].slice(0, MAX_HINTS).flatMap((name, rank) => {
    const source = shared.find(({ text }) => saysName(text, name));
    // Providers take hints as keywords, which may not hold angle brackets.
    return source && !/[<>]/.test(name) ? { rank, name, answerId: source.id } : [];
  });
  return [
    db.delete(nameHints).where(eq(nameHints.authorId, authorId)),
    ...asTables(hints).map((table) =>
      db.insert(nameHints).select(
        sql`select ${authorId}, ${given('rank')}, ${answers.id}, ${given('name')}
          from ${table} join ${answers} on ${answers.id} = ${given('answerId')}`,
      ),
    ),
  ];
}
