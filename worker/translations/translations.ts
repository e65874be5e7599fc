// The stored translations, and the choice of a second language.
import { and, asc, eq, exists, inArray, isNull, sql } from 'drizzle-orm';
import { secondLanguages, translations } from '../../schema/tables/translations';
import type { Review, SecondLanguage } from '../../schema/translations';
import { type Database, listOf, type Reading, reading, type Statement } from '../platform/database';
import { notFound } from '../platform/refusal';
import { insertRows, type Row, rewriteRows } from '../platform/rows';
import type { Services } from '../platform/services';

export type TranslationRow = Row<typeof translations>;

export interface Bilingual {
  language: SecondLanguage;
  stopped: Review['stopped'];
  /** By their originals, the oldest first. */
  rows: Map<string, TranslationRow[]>;
}

export function selectTranslations(db: Database, authorId: string) {
  return db.select().from(translations).where(eq(translations.authorId, authorId));
}

/** Null for a book in one language, whose translations are kept and not read. */
export function bilingualOf(db: Database, authorId: string): Reading<Bilingual | null> {
  const chosen = db.select().from(secondLanguages).where(eq(secondLanguages.authorId, authorId));
  const stored = db
    .select()
    .from(translations)
    .where(and(eq(translations.authorId, authorId), exists(chosen)))
    .orderBy(asc(translations.createdAt), sql`rowid`);
  return reading([chosen, stored] as const, ([[found], rows]) =>
    found ? { language: found.language, stopped: found.stopped, rows: Map.groupBy(rows, (row) => row.original) } : null,
  );
}

export async function chooseSecondLanguage(
  { db, now }: Services,
  authorId: string,
  language: SecondLanguage | null,
): Promise<void> {
  if (!language) await db.delete(secondLanguages).where(eq(secondLanguages.authorId, authorId));
  else {
    await db
      .insert(secondLanguages)
      .values({ authorId, language, restsUntil: now() })
      .onConflictDoUpdate({ target: secondLanguages.authorId, set: { language, doneFor: null } });
  }
}

export function storeTranslations(db: Database, authorId: string, rows: TranslationRow[]): Statement[] {
  return insertRows(db, translations, authorId, rows);
}

export function eraseTranslations(db: Database, authorId: string, rows: { id: string }[]): Statement {
  const among = inArray(translations.id, listOf(rows.map(({ id }) => id)));
  return db.delete(translations).where(and(eq(translations.authorId, authorId), among));
}

const lookAgain = (db: Database, authorId: string): Statement =>
  db.update(secondLanguages).set({ doneFor: null }).where(eq(secondLanguages.authorId, authorId));

/** What it stood over, the model's translation or an earlier correction, is printed again. */
export async function undoTyping({ db }: Services, authorId: string, correctionId: string): Promise<void> {
  const [{ meta }] = await db.batch([
    db
      .delete(translations)
      .where(and(eq(translations.authorId, authorId), eq(translations.correctionId, correctionId))),
    lookAgain(db, authorId),
  ]);
  if (meta.changes === 0) throw notFound('Correction');
}

/** So that the model has another try at what failed the check. */
export async function forgetHeld({ db }: Services, authorId: string): Promise<void> {
  const held = and(isNull(translations.correctionId), sql`${translations.mismatches} != '[]'`);
  await db.batch([
    db.delete(translations).where(and(eq(translations.authorId, authorId), held)),
    lookAgain(db, authorId),
  ]);
}

export function respellTranslations(
  db: Database,
  authorId: string,
  before: TranslationRow[],
  after: TranslationRow[],
): Statement[] {
  return (['original', 'text'] as const).flatMap((field) =>
    rewriteRows(db, translations, authorId, [field, 'id'], before, after),
  );
}

export async function isBilingual({ db }: Services, authorId: string): Promise<boolean> {
  return (await db.$count(secondLanguages, eq(secondLanguages.authorId, authorId))) > 0;
}
