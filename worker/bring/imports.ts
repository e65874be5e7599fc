import { and, count, desc, eq, gt, inArray, lt, ne, type SQL, sql, sum } from 'drizzle-orm';
import { m } from '#messages';
import {
  type BroughtStory,
  broughtPrefix,
  type Import,
  importOf,
  MAX_IMPORTS,
  MAX_ORIGINAL_BYTES,
  MAX_ORIGINALS_BYTES,
  placeOf,
  UNPLACED,
} from '../../schema/bring';
import type { NewImport } from '../../schema/requests/bring';
import { answers } from '../../schema/tables/answers';
import { imports } from '../../schema/tables/bring';
import type { Actor } from '../accounts/actor';
import type { Database, Statement } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';

export type ImportRow = typeof imports.$inferSelect;
export type ImportName = Pick<ImportRow, 'authorId' | 'id'>;

export function isImport({ authorId, id }: ImportName): SQL | undefined {
  return and(eq(imports.authorId, authorId), eq(imports.id, id));
}

/** For rows of `answers`: the stories of one import, or of all. A range, so that the index serves it. */
export function broughtBy(authorId: string, importId?: string): SQL | undefined {
  const prefix = importId ? broughtPrefix(importId) : 'brought.';
  return and(eq(answers.authorId, authorId), gt(answers.questionId, prefix), lt(answers.questionId, `${prefix}~`));
}

/** A helper sees only what they brought themselves. */
function selectImports(db: Database, { authorId, member }: Actor, which?: SQL) {
  return db
    .select()
    .from(imports)
    .where(and(eq(imports.authorId, authorId), member && eq(imports.helperId, member.personId ?? ''), which));
}

export async function requireImport(db: Database, actor: Actor, id: string): Promise<ImportRow> {
  const [row] = await selectImports(db, actor, eq(imports.id, id));
  if (!row) throw notFound('Import');
  return row;
}

/** Nothing is added to a finished import, so that a story that she has since deleted stays deleted. */
export async function requireUnfinished(db: Database, actor: Actor, id: string): Promise<ImportRow> {
  const row = await requireImport(db, actor, id);
  if (row.finishedAt) throw alreadyBrought();
  return row;
}

function alreadyBrought(): Refusal {
  return new Refusal('already_done', m.refused_brought_before());
}

export async function listImports({ db }: Services, actor: Actor): Promise<Import[]> {
  const { id: answerId, questionId, stageId, status } = answers;
  const [rows, told] = await db.batch([
    selectImports(db, actor).orderBy(desc(imports.createdAt)),
    db
      .select({ answerId, questionId, stageId, status })
      .from(answers)
      .where(and(broughtBy(actor.authorId), actor.member && ne(answers.visibility, 'private'))),
  ]);
  const byImport = Map.groupBy(told, (story) => importOf(story.questionId));
  const toStory = ({ status, ...story }: (typeof told)[number]): BroughtStory => ({
    ...story,
    place: placeOf(story.questionId),
    hasWords: status === 'complete',
  });
  return rows.map(
    ({ id, name, kind, batch, visibility, choices, helperName, createdAt, finishedAt, keepsOriginal }) => ({
      id,
      name,
      kind,
      batch,
      by: helperName,
      at: createdAt.toISOString(),
      finished: finishedAt !== null,
      visibility,
      choices,
      hasOriginal: keepsOriginal,
      stories: (byImport.get(id) ?? []).map(toStory).sort((a, b) => a.place - b.place),
    }),
  );
}

/** What has come already followed the first choices. Others would go unheeded, or lose or double a story. */
function resume(earlier: ImportRow, { member }: Actor, { visibility, choices }: NewImport): ImportRow {
  if (earlier.finishedAt || (member && earlier.helperId !== member.personId)) throw alreadyBrought();
  if (visibility === earlier.visibility && JSON.stringify(choices) === JSON.stringify(earlier.choices)) return earlier;
  throw new Refusal('edit_conflict', m.refused_brought_otherwise());
}

/** Begins an import, or finds the unfinished one of the same file. */
export async function beginImport(
  { db, now }: Services,
  actor: Actor,
  file: NewImport & { id: string },
): Promise<ImportRow> {
  const { authorId, member } = actor;
  if (member && file.visibility === 'private') {
    throw new Refusal('invalid_input', m.refused_bring_private(), { field: 'visibility' });
  }
  const [[earlier], [held]] = await db.batch([
    db
      .select()
      .from(imports)
      .where(isImport({ authorId, id: file.id })),
    db
      .select({ files: count(), bytes: sum(sql`${imports.bytes} * ${imports.keepsOriginal}`).mapWith(Number) })
      .from(imports)
      .where(eq(imports.authorId, authorId)),
  ]);
  if (earlier) return resume(earlier, actor, file);
  if (held && held.files >= MAX_IMPORTS) {
    throw new Refusal('too_large', m.refused_too_many_files({ maxImports: MAX_IMPORTS }));
  }
  const row = {
    ...file,
    authorId,
    keepsOriginal: file.bytes <= MAX_ORIGINAL_BYTES && (held?.bytes ?? 0) + file.bytes <= MAX_ORIGINALS_BYTES,
    helperId: member?.personId ?? null,
    helperName: member?.name ?? null,
    createdAt: now(),
  };
  // Another tab may have begun it meanwhile.
  const standing = await db
    .insert(imports)
    .values(row)
    .onConflictDoUpdate({ target: [imports.authorId, imports.id], set: { id: file.id } })
    .returning()
    .get();
  return resume(standing, actor, file);
}

export function markFinished({ db, now }: Services, row: ImportName): Statement {
  return db.update(imports).set({ finishedAt: now(), choices: null }).where(isImport(row));
}

export function dropImport(db: Database, row: ImportName): Statement {
  return db.delete(imports).where(isImport(row));
}

export function selectStory(db: Database, { authorId, id }: ImportName, place: number) {
  const questionId = broughtPrefix(id) + place;
  return db
    .select()
    .from(answers)
    .where(and(eq(answers.authorId, authorId), inArray(answers.questionId, [questionId, questionId + UNPLACED])));
}
