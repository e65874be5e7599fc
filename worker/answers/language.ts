import { and, eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { answers } from '../../schema/tables/answers';
import type { Database, Statement } from '../platform/database';

/** An answer that has no language of its own is in its author's. */
export function languageOf(answer: { language: string | null } | undefined, author: Author): string {
  return answer?.language ?? author.language;
}

/** Before its sound is written down. Its revision stays, so that the words on her screen are in no conflict with it. */
export function tellDraftIn(db: Database, answerId: string, language: string): Statement {
  return db
    .update(answers)
    .set({ language })
    .where(and(eq(answers.id, answerId), eq(answers.status, 'recording')));
}
