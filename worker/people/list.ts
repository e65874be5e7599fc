import { eq } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import type { Correction, NameList } from '../../schema/names';
import { corrections, relabelings } from '../../schema/tables/people';
import { asHerself } from '../accounts/actor';
import { isComplete, selectAnswers } from '../answers/answers';
import { gatherNames } from '../language/names';
import { commit } from '../platform/database';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { keepHints } from './hints';

const MAX_NAMES = 500;

/** Her names and corrections. The hints for transcription are renewed from the same reading. */
export async function reviewNames({ db }: Services, author: Author): Promise<NameList> {
  const selectMade = (table: typeof corrections | typeof relabelings) => {
    const { id, from, to, places, createdAt } = table;
    return db.select({ id, from, to, places, createdAt }).from(table).where(eq(table.authorId, author.id));
  };
  const [told, ...rows] = await db.batch([
    selectAnswers(db, asHerself(author.id), isComplete),
    selectMade(corrections),
    selectMade(relabelings),
  ]);
  const made = new Map<string, Correction>();
  for (const { createdAt: _, ...row } of rows.flat().sort((a, b) => Number(b.createdAt) - Number(a.createdAt))) {
    made.set(row.id, { ...row, places: row.places + (made.get(row.id)?.places ?? 0) });
  }
  const texts = told.map(({ text }) => text);
  const names = gatherNames(texts, author.language).slice(0, MAX_NAMES);
  const corrected = [...made.values()];
  await commit(
    db,
    keepHints(db, author.id, [...corrected.map(({ to }) => to), ...names.map(({ name }) => name)], told),
  );
  return { names, corrections: corrected };
}

/** Hints only help, so whatever has changed her names does not fail for want of them. */
export async function renewHints(services: Services, author: Author): Promise<void> {
  await reviewNames(services, author).catch((error: unknown) =>
    logFailure('hints_not_renewed', error, { authorId: author.id }),
  );
}
