import { and, desc, eq } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import { bookWords } from '../../../schema/book-words/words';
import { type Arrangement, type EditionSummary, UNARRANGED } from '../../../schema/editing';
import { editions } from '../../../schema/tables/book';
import type { Statement } from '../../platform/database';
import type { Services } from '../../platform/services';
import type { Draft } from '../assemble';
import { type Edition, newEdition, snapshot } from '../editions';
import { outlineOf } from '../outline';
import { readDraft } from '../so-far';
import { selectCitations } from '../stories';

const LISTED = 50;

export function selectEditions({ db }: Services, authorId: string, number?: number) {
  const which = number === undefined ? undefined : eq(editions.number, number);
  return db
    .select()
    .from(editions)
    .where(and(eq(editions.authorId, authorId), eq(editions.status, 'ready'), which))
    .orderBy(desc(editions.number));
}

export function storyIdsOf({ chapters }: Pick<Edition, 'chapters'>): string[] {
  return chapters.flatMap(({ storyIds, titled }) => storyIds.slice(Number(titled)));
}

const layoutOf = (arrangement: Arrangement | null): string =>
  JSON.stringify([
    arrangement?.title,
    outlineOf(arrangement ?? UNARRANGED).map((parts) =>
      parts.map((id) => [id, arrangement?.chapterTitles[id], arrangement?.order[id] ?? []]),
    ),
    arrangement?.stories,
  ]);

/** Each with how it differs from the book as it is now, so that she can tell them apart. */
export async function listEditions(services: Services, author: Author): Promise<EditionSummary[]> {
  const [{ manuscript, stories }, [rows, citations]] = await Promise.all([
    readDraft(services, author),
    services.db.batch([selectEditions(services, author.id).limit(LISTED), selectCitations(services.db, author.id)]),
  ]);
  const { told, arrangement } = manuscript;
  const cited = new Map(citations.map(({ id, sources }) => [id, sources]));
  return rows.map((edition) => {
    const held = storyIdsOf(edition).flatMap((id) => {
      const sources = cited.get(id);
      return sources?.every((source) => told.has(source)) ? { id, sources, first: sources[0] ?? '' } : [];
    });
    const reworded = held.filter(({ id, first }) => stories.has(first) && stories.get(first)?.id !== id);
    const had = new Set(held.flatMap(({ sources }) => sources));
    return {
      number: edition.number,
      kind: edition.kind,
      tone: edition.tone,
      stories: held.length,
      title: edition.arrangement?.title ?? bookWords(author.language).title,
      keptBefore: edition.keptBefore,
      since: {
        reworded: reworded.map(({ first }) => told.get(first)?.questionText ?? ''),
        added: [...stories.keys()].filter((id) => !had.has(id)).length,
        rearranged: layoutOf(edition.arrangement) !== layoutOf(arrangement),
      },
      createdAt: edition.createdAt.toISOString(),
    };
  });
}

/** Stores the book as it stands, unless the newest edition is just that. Gives the number of the one that holds it. */
export async function keepEdition(
  services: Services,
  draft: Draft,
  keptBefore: number | null = null,
): Promise<{ number: number; statements: Statement[] }> {
  const { db } = services;
  const { author } = draft.manuscript;
  const { statements, ...kept } = snapshot(services, draft);
  const [newest] = await db
    .select()
    .from(editions)
    .where(eq(editions.authorId, author.id))
    .orderBy(desc(editions.number))
    .limit(1);
  const contentsOf = (edition: typeof kept): string => JSON.stringify([edition.chapters, edition.arrangement]);
  if (newest && contentsOf(newest) === contentsOf(kept)) return { number: newest.number, statements: [] };
  const number = (newest?.number ?? 0) + 1;
  const edition = {
    ...newEdition(services, author),
    number,
    kind: 'kept',
    status: 'ready',
    keptBefore,
    ...kept,
  } as const;
  return { number, statements: [...statements, db.insert(editions).values(edition)] };
}
