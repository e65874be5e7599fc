// Whose turn it is with the model. No writer has to ask for one: a book is due when its stamp has changed.
import { and, asc, eq, isNotNull, lte, or, sql } from 'drizzle-orm';
import { later, MINUTE } from '../../schema/calendar';
import { secondLanguages } from '../../schema/tables/translations';
import type { Review } from '../../schema/translations';
import type { Services } from '../platform/services';
import { STORY_TIMEOUT_MS } from './translate';

const ROUND_MS = 2 * STORY_TIMEOUT_MS + MINUTE;
const REST_MS = 10 * MINUTE;

const stamp = sql<string>`json_array(
  (select sum(updated_at) from tallies where author_id = second_languages.author_id),
  (select version from books where author_id = second_languages.author_id),
  (select max(created_at) from parts where author_id = second_languages.author_id),
  (select language from authors where id = second_languages.author_id))`;

/** The author who has waited longest. */
export async function nextDue({ db, now }: Services): Promise<string | undefined> {
  const due = await db
    .select({ authorId: secondLanguages.authorId })
    .from(secondLanguages)
    .where(and(lte(secondLanguages.restsUntil, now()), sql`${secondLanguages.doneFor} is not ${stamp}`))
    .orderBy(asc(secondLanguages.restsUntil))
    .get();
  return due?.authorId;
}

/** Gives her book's stamp, or nothing while another round is under way. */
export async function beginRound({ db, now }: Services, authorId: string): Promise<string | undefined> {
  const isFree = or(lte(secondLanguages.restsUntil, now()), isNotNull(secondLanguages.stopped));
  const [claimed] = await db
    .update(secondLanguages)
    .set({ restsUntil: later(now(), ROUND_MS), stopped: null })
    .where(and(eq(secondLanguages.authorId, authorId), isFree))
    .returning({ stamp });
  return claimed?.stamp;
}

export async function endRound(
  { db, now }: Services,
  authorId: string,
  outcome: { doneFor: string | null; stopped: Review['stopped'] },
): Promise<void> {
  await db
    .update(secondLanguages)
    .set({ ...outcome, restsUntil: later(now(), outcome.stopped ? REST_MS : 0) })
    .where(eq(secondLanguages.authorId, authorId));
}
