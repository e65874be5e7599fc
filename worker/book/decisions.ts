import { asc, eq, sql } from 'drizzle-orm';
import { COVER_DESIGNS } from '../../schema/book';
import { type Arrangement, type Choices, type Edit, UNARRANGED } from '../../schema/editing';
import { STAGE_IDS, type StageId } from '../../schema/stages';
import { books, choices, cuts, edits, places } from '../../schema/tables/book-decisions';
import { type Database, type Reading, reading, type Statement } from '../platform/database';
import { replaceRows } from '../platform/rows';
import type { CutRow, Filed } from './told';

/** All that she has decided about her book. */
export interface Decisions {
  arrangement: Arrangement;
  edits: Edit[];
  cuts: CutRow[];
}

type Place = Omit<typeof places.$inferSelect, 'authorId'>;

export function choicesIn({ title, dedication, chapterTitles, cover }: Arrangement): Choices {
  return { title, dedication, ...cover, ...chapterTitles };
}

/** A choice that is null goes back to the usual one. */
export function withChoices(arrangement: Arrangement, changed: Choices): Arrangement {
  const chosen = { ...choicesIn(arrangement), ...changed };
  const { title = null, dedication = null, photoId = null } = chosen;
  const design = COVER_DESIGNS.find((one) => one === chosen.design);
  return {
    title,
    dedication,
    chapterTitles: Object.fromEntries(STAGE_IDS.filter((id) => chosen[id]).map((id) => [id, chosen[id]])),
    order: arrangement.order,
    leftOut: arrangement.leftOut,
    cover: design || photoId ? { design: design ?? COVER_DESIGNS[0], photoId } : null,
  };
}

/** By answer. */
export function placesIn({ order, leftOut }: Arrangement): Map<string, Place> {
  const out = new Set(leftOut);
  const placed = STAGE_IDS.flatMap(
    (stageId) => order[stageId]?.map((id, position) => ({ id, stageId, position })) ?? [],
  );
  const all = [...leftOut.map((id) => ({ id, stageId: null, position: null })), ...placed];
  return new Map(all.map((place) => [place.id, { ...place, leftOut: out.has(place.id) }]));
}

export function chapterOf(answer: Pick<Filed, 'id' | 'chapter'>, placed: Map<string, Place>): StageId {
  return placed.get(answer.id)?.stageId ?? answer.chapter;
}

/** Whether one story can tell these answers and undo no move of hers: they are side by side, or she has placed none. */
export function fitTogether(answers: Pick<Filed, 'id' | 'chapter'>[], placed: Map<string, Place>): boolean {
  const positions = answers.flatMap(({ id }) => placed.get(id)?.position ?? []);
  const sideBySide =
    positions.length === answers.length && Math.max(...positions) - Math.min(...positions) < answers.length;
  return (
    new Set(answers.map((answer) => chapterOf(answer, placed))).size === 1 && (positions.length === 0 || sideBySide)
  );
}

export function arrangementOf(db: Database, authorId: string): Reading<Arrangement> {
  const queries = [
    db.select().from(places).where(eq(places.authorId, authorId)).orderBy(asc(places.position), asc(places.id)),
    db.select().from(choices).where(eq(choices.authorId, authorId)),
  ] as const;
  return reading(queries, ([placed, chosen]) => {
    const idsOf = (some: Place[]): string[] => some.map(({ id }) => id);
    const chapters = STAGE_IDS.map((id) => [id, idsOf(placed.filter(({ stageId }) => stageId === id))] as const);
    const order = Object.fromEntries(chapters.filter(([, ids]) => ids.length > 0));
    const leftOut = idsOf(placed.filter((place) => place.leftOut)).sort();
    return withChoices(
      { ...UNARRANGED, order, leftOut },
      Object.fromEntries(chosen.map(({ id, value }) => [id, value])),
    );
  });
}

export function selectVersion(db: Database, authorId: string) {
  return db.select({ version: books.version }).from(books).where(eq(books.authorId, authorId));
}

export function selectEdits(db: Database, authorId: string) {
  const { id, storyId, told, paragraphs, leadIn, doubts } = edits;
  return db.select({ id, storyId, told, paragraphs, leadIn, doubts }).from(edits).where(eq(edits.authorId, authorId));
}

/** Writes what differs. It fails, and its batch with it, if anything has been decided since `before` was read. */
export function storeDecisions(
  db: Database,
  authorId: string,
  before: Decisions & { version: number },
  changed: Partial<Decisions>,
): Statement[] {
  const after = { ...before, ...changed };
  const placeRows = ({ arrangement }: Decisions): Place[] => [...placesIn(arrangement).values()];
  const choiceRows = ({ arrangement }: Decisions) =>
    Object.entries(choicesIn(arrangement)).flatMap(([id, value]) => (value ? { id: id as keyof Choices, value } : []));
  return [
    db
      .insert(books)
      .values({ authorId, version: before.version + 1 })
      .onConflictDoUpdate({
        target: books.authorId,
        set: { version: sql`case when ${books.version} + 1 = excluded.version then excluded.version end` },
      }),
    ...replaceRows(db, edits, authorId, before.edits, after.edits),
    ...replaceRows(db, cuts, authorId, before.cuts, after.cuts),
    ...replaceRows(db, places, authorId, placeRows(before), placeRows(after)),
    ...replaceRows(db, choices, authorId, choiceRows(before), choiceRows(after)),
  ];
}
