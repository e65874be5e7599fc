import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Listening, ListeningLink } from '../../../schema/listening';
import { answers } from '../../../schema/tables/answers';
import { cuts, places } from '../../../schema/tables/book-decisions';
import { listeningConsents as consents, listeningTokens as tokens } from '../../../schema/tables/book-listening';
import { takes } from '../../../schema/tables/recordings';
import { asBook } from '../../accounts/actor';
import { inOrderTold, visibleTo } from '../../answers/answers';
import { commit, type Database } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { newToken } from '../../platform/tokens';
import { endVoiceLinks } from '../../voices/in-book';

const hasSound = sql`exists (select 1 from ${takes} where ${takes.answerId} = ${answers.id} and ${takes.bytes} > 0)`;

/** For a row of `answers`. A code plays again as soon as the cause is undone. */
export const pausedBy = sql<ListeningLink['paused']>`case
  when exists (select 1 from ${places} where ${places.id} = ${answers.id} and ${places.leftOut}) then 'left-out'
  when exists (select 1 from ${cuts} where ${cuts.answerId} = ${answers.id} and ${cuts.pausesCode}) then 'cut' end`;

/** Her recorded answers that may be heard. None while listening is off. */
function selectRecorded(db: Database, authorId: string) {
  return db
    .select({
      id: answers.id,
      questionText: answers.questionText,
      token: tokens.token,
      issuedTo: tokens.authorId,
      paused: pausedBy.as('paused'),
    })
    .from(consents)
    .innerJoin(answers, eq(answers.authorId, consents.authorId))
    .leftJoin(tokens, eq(tokens.answerId, answers.id))
    .where(and(eq(consents.authorId, authorId), visibleTo(asBook(authorId)), hasSound))
    .orderBy(...inOrderTold);
}

/** One statement for any number. It passes over an answer deleted, or a consent withdrawn, a moment ago. */
function issueTokens(db: Database, authorId: string, answerIds: string[]) {
  const fresh = JSON.stringify(Object.fromEntries(answerIds.map((id) => [id, newToken()])));
  return db
    .insert(tokens)
    .select(
      sql`select ${answers.id}, ${answers.authorId}, fresh.value from json_each(${fresh}) as fresh
        cross join ${answers} on ${answers.id} = fresh.key
        where exists (select 1 from ${consents} where ${consents.authorId} = ${authorId})`,
    )
    .onConflictDoNothing();
}

async function listLinks({ db, config }: Services, authorId: string): Promise<ListeningLink[]> {
  if (!config.SITE_URL) return [];
  let recorded = await selectRecorded(db, authorId);
  const lacking = recorded.filter(({ issuedTo }) => !issuedTo).map(({ id }) => id);
  if (lacking.length > 0)
    [, recorded] = await db.batch([issueTokens(db, authorId, lacking), selectRecorded(db, authorId)]);
  return recorded.map(({ id, questionText, token, paused }) => ({
    answerId: id,
    questionText,
    paused,
    url: token && `${config.SITE_URL}/listen?t=${token}`,
  }));
}

/** The address to print for each answer, by its id. Makes the tokens that are missing. */
export async function listeningLinks(services: Services, authorId: string): Promise<Map<string, string>> {
  const links = await listLinks(services, authorId);
  return new Map(links.flatMap(({ answerId, url, paused }) => (url && !paused ? [[answerId, url]] : [])));
}

export async function readListening(services: Services, authorId: string): Promise<Listening> {
  const [consent] = await services.db.select().from(consents).where(eq(consents.authorId, authorId));
  return { on: Boolean(consent), links: await listLinks(services, authorId) };
}

export async function turnOn({ db, config, now }: Services, authorId: string): Promise<void> {
  if (!config.SITE_URL) {
    throw new Refusal('not_set_up', m.listening_not_set_up());
  }
  await db.insert(consents).values({ authorId, givenAt: now() }).onConflictDoNothing();
}

/** Ends every link for good. The stories she has revoked one by one stay so if she turns listening on again. */
export async function turnOff({ db }: Services, authorId: string): Promise<void> {
  await commit(db, [
    ...(await endVoiceLinks(db, authorId)),
    db.delete(consents).where(eq(consents.authorId, authorId)),
    db.delete(tokens).where(and(eq(tokens.authorId, authorId), isNotNull(tokens.token))),
  ]);
}

export async function revokeLink({ db }: Services, authorId: string, answerId: string): Promise<void> {
  const revoked = await db
    .update(tokens)
    .set({ token: null })
    .where(and(eq(tokens.authorId, authorId), eq(tokens.answerId, answerId)))
    .returning();
  if (revoked.length === 0) throw notFound('Listening link');
}

/** Gives a revoked story a new link, and lets one that a cut has paused play. One that works is left alone, since it may be in print. */
export async function renewLink({ db }: Services, authorId: string, answerId: string): Promise<void> {
  const hers = and(eq(tokens.authorId, authorId), eq(tokens.answerId, answerId));
  const [, , found] = await db.batch([
    db
      .update(cuts)
      .set({ pausesCode: false })
      .where(and(eq(cuts.authorId, authorId), eq(cuts.answerId, answerId))),
    db
      .update(tokens)
      .set({ token: newToken() })
      .where(and(hers, isNull(tokens.token))),
    db.select().from(tokens).where(hers),
  ]);
  if (found.length === 0) throw notFound('Listening link');
}
