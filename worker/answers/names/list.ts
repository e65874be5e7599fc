import { desc, eq, sql } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import { MAX_PLACES, type NameList, type Place } from '../../../schema/names';
import type { Respelling } from '../../../schema/requests/names';
import { corrections } from '../../../schema/tables/names';
import { commit } from '../../platform/database';
import { logFailure } from '../../platform/log';
import type { Services } from '../../platform/services';
import { inOrderTold, isComplete, selectAnswers } from '../answers';
import { gatherNames } from './gather';
import { keepHints } from './hints';
import { around, findMisspelled } from './spelling';

const MAX_NAMES = 500;

/** Her names and corrections. The hints for transcription are renewed from the same reading. */
export async function reviewNames({ db }: Services, author: Author): Promise<NameList> {
  const { id, from, to } = corrections;
  const [told, made] = await db.batch([
    selectAnswers(db, author.id, isComplete),
    db
      .select({ id, from, to, places: sql<number>`sum(${corrections.places})` })
      .from(corrections)
      .where(eq(corrections.authorId, author.id))
      .groupBy(id)
      .orderBy(desc(corrections.createdAt)),
  ]);
  const texts = told.map(({ text }) => text);
  const names = gatherNames(texts, author.language).slice(0, MAX_NAMES);
  await commit(db, keepHints(db, author.id, [...made.map((one) => one.to), ...names.map(({ name }) => name)], told));
  return { names, corrections: made };
}

export async function findPlaces({ db }: Services, authorId: string, { from, to }: Respelling): Promise<Place[]> {
  const places: Place[] = [];
  for (const { id, revision, text } of await selectAnswers(db, authorId, isComplete).orderBy(...inOrderTold)) {
    for (const swap of findMisspelled(text, from, to).slice(0, MAX_PLACES - places.length)) {
      places.push({ answerId: id, revision, at: swap.at, found: swap.found, ...around(text, swap) });
    }
  }
  return places;
}

/** Hints only help, so whatever has changed her names does not fail for want of them. */
export async function renewHints(services: Services, author: Author): Promise<void> {
  await reviewNames(services, author).catch((error: unknown) =>
    logFailure('hints_not_renewed', error, { authorId: author.id }),
  );
}
