import { and, asc, eq, sql } from 'drizzle-orm';
import type { Author } from '../../schema/accounts';
import { type ChapterId, COVER_DESIGNS } from '../../schema/book';
import { bookWords } from '../../schema/book-words/words';
import { type Arrangement, type Choices, type Edit, UNARRANGED } from '../../schema/editing';
import { WRITTEN_PARTS } from '../../schema/matter';
import { isStageId, STAGE_IDS } from '../../schema/stages';
import { books, choices, cuts, edits, places } from '../../schema/tables/book-decisions';
import { type Database, type Reading, reading, type Statement } from '../platform/database';
import { replaceRows } from '../platform/rows';
import { isChapterId } from './outline';
import type { CutRow, Filed } from './told';

/** All that she has decided about her book. */
export interface Decisions {
  arrangement: Arrangement;
  edits: Edit[];
  cuts: CutRow[];
}

export type Place = Omit<typeof places.$inferSelect, 'authorId'>;

const isMatter = (name: string): boolean => name.startsWith('without-') || WRITTEN_PARTS.some((part) => part === name);

export function choicesIn({ title, dedication, chapterTitles, cover, outline, matter }: Arrangement): Choices {
  return { title, dedication, ...cover, ...chapterTitles, ...matter, ...(outline && { outline }) };
}

/** A choice that is null goes back to the usual one. */
export function withChoices(arrangement: Arrangement, changed: Choices): Arrangement {
  const chosen = { ...choicesIn(arrangement), ...changed };
  const { title = null, dedication = null, photoId = null, outline } = chosen;
  const design = COVER_DESIGNS.find((one) => one === chosen.design);
  const made = Object.entries(chosen).filter(([, value]) => value);
  const matter = made.filter(([name]) => isMatter(name)).sort();
  const titled = inBookOrder(made.map(([name]) => name).filter(isChapterId));
  return {
    title,
    dedication,
    chapterTitles: Object.fromEntries(titled.map((id) => [id, chosen[id] ?? ''])),
    order: arrangement.order,
    leftOut: arrangement.leftOut,
    cover: design || photoId ? { design: design ?? COVER_DESIGNS[0], photoId } : null,
    // Only if they are set, since editions are told apart by a hash of the whole.
    ...(outline && { outline }),
    ...(matter.length > 0 && { matter: Object.fromEntries(matter) }),
    ...(Object.keys(arrangement.stories ?? {}).length > 0 && { stories: arrangement.stories }),
  };
}

/** The stages first, so that the same choices always read the same. */
function inBookOrder(ids: ChapterId[]): ChapterId[] {
  return [...STAGE_IDS.filter((id) => ids.includes(id)), ...new Set(ids.filter((id) => !isStageId(id)).sort())];
}

/** By answer. */
export function placesIn({ order, leftOut, stories = {} }: Arrangement): Map<string, Place> {
  const out = new Set(leftOut);
  const placed = Object.keys(order)
    .filter(isChapterId)
    .flatMap((stageId) => order[stageId]?.map((id, position) => ({ id, stageId, position })) ?? []);
  const all = [
    ...[...leftOut, ...Object.keys(stories)].map((id) => ({ id, stageId: null, position: null })),
    ...placed,
  ];
  return new Map(
    all.map((place) => [place.id, { ...place, leftOut: out.has(place.id), shape: stories[place.id] ?? null }]),
  );
}

export function chapterOf(answer: Pick<Filed, 'id' | 'chapter'>, placed: Map<string, Place>): ChapterId {
  return placed.get(answer.id)?.stageId ?? answer.chapter;
}

/** Whether one story can tell these answers and undo nothing of hers: no move, no title, and no wish to keep two apart. */
export function fitTogether(answers: Pick<Filed, 'id' | 'chapter'>[], placed: Map<string, Place>): boolean {
  const positions = answers.flatMap(({ id }) => placed.get(id)?.position ?? []);
  const sideBySide =
    positions.length === answers.length && Math.max(...positions) - Math.min(...positions) < answers.length;
  const shapes = answers.flatMap(({ id }) => placed.get(id)?.shape ?? []);
  return (
    new Set(answers.map((answer) => chapterOf(answer, placed))).size === 1 &&
    (positions.length === 0 || sideBySide) &&
    shapes.filter(({ title }) => title).length < 2 &&
    !shapes.some(({ apartFrom }) => answers.some(({ id }) => apartFrom?.includes(id)))
  );
}

export function arrangementOf(db: Database, authorId: string): Reading<Arrangement> {
  const queries = [
    db.select().from(places).where(eq(places.authorId, authorId)).orderBy(asc(places.position), asc(places.id)),
    db.select().from(choices).where(eq(choices.authorId, authorId)),
  ] as const;
  return reading(queries, ([placed, chosen]) => {
    const idsOf = (some: Place[]): string[] => some.map(({ id }) => id);
    const chapters = inBookOrder(placed.flatMap(({ stageId }) => stageId ?? []));
    const order = Object.fromEntries(chapters.map((id) => [id, idsOf(placed.filter(({ stageId }) => stageId === id))]));
    const leftOut = idsOf(placed.filter((place) => place.leftOut)).sort();
    const stories = Object.fromEntries(placed.flatMap(({ id, shape }) => (shape ? [[id, shape]] : [])));
    return withChoices(
      { ...UNARRANGED, order, leftOut, stories },
      Object.fromEntries(chosen.map(({ id, value }) => [id, value])),
    );
  });
}

export async function readTitle(db: Database, { id: authorId, language }: Author): Promise<string> {
  const [title] = await db
    .select()
    .from(choices)
    .where(and(eq(choices.authorId, authorId), eq(choices.id, 'title')));
  return title?.value ?? bookWords(language).title;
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

/** For a batch that decides nothing itself. It fails in the same way, as it does after a deletion or a name's correction. */
export function unlessDecidedSince(db: Database, { author, version }: { author: Author; version: number }): Statement {
  return db
    .update(books)
    .set({ version: sql`case when ${books.version} = ${version} then ${version} end` })
    .where(eq(books.authorId, author.id));
}
