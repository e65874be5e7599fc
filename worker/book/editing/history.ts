import { and, desc, eq } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { Act, Change, Choices, Spot } from '../../../schema/editing';
import { isStageId, stageOf } from '../../../schema/stages';
import { changes } from '../../../schema/tables/book-decisions';
import { type Database, read, reading, together } from '../../platform/database';
import type { Services } from '../../platform/services';
import { differingWords } from '../merge/difference';
import { mayShow, type Told, toldBy } from '../told';

export type ChangeRow = typeof changes.$inferSelect;

const CHOICE_NAMES = { title: 'Title', dedication: 'Dedication', design: 'Cover design', photoId: 'Cover photo' };

export function selectChanges(db: Database, authorId: string, id?: string) {
  return db
    .select()
    .from(changes)
    .where(and(eq(changes.authorId, authorId), id === undefined ? undefined : eq(changes.id, id)))
    .orderBy(desc(changes.version));
}

/** A change is hidden with any answer that it quotes. */
export function isVisible({ sources, act }: ChangeRow, told: Map<string, Told>): boolean {
  return sources.every((id) => told.has(id)) && (act.kind !== 'edit' || mayShow([...act.before, ...act.after], told));
}

function describeChoices(choices: Choices): string {
  const lines = (Object.entries(choices) as [keyof Choices, string | null][]).map(([name, value]) => {
    const label = isStageId(name) ? `Title of ${stageOf(name).name}` : CHOICE_NAMES[name];
    return `${label}: ${(name === 'photoId' && value ? 'a photo' : value) ?? 'none chosen'}`;
  });
  return lines.join('\n\n');
}

const describeSpot = ({ stageId, position }: Spot): string => `${stageOf(stageId).name}, story ${position + 1}`;

function beforeAndAfter(act: Act): [string, string] {
  switch (act.kind) {
    case 'edit':
      return differingWords(act.before, act.after);
    case 'move':
      return [describeSpot(act.before), describeSpot(act.after)];
    case 'choice':
      return [describeChoices(act.before), describeChoices(act.after)];
    case 'leave-out':
      return ['In the book', 'Left out'];
    case 'put-back':
      return ['Left out', 'In the book'];
    case 'restore':
      return [`Edition ${act.before}`, `Edition ${act.after}`];
  }
}

/** Newest first. */
export async function listChanges({ db }: Services, author: Author): Promise<Change[]> {
  const made = reading([selectChanges(db, author.id)] as const, ([rows]) => rows);
  const [rows, { told }] = await read(db, together(made, toldBy(db, author)));
  return rows
    .filter((row) => isVisible(row, told))
    .map(({ id, act, by, sources, createdAt, undone }) => {
      const [before, after] = beforeAndAfter(act);
      const story = told.get(sources[0] ?? '')?.questionText ?? null;
      return { id, kind: act.kind, by, story, answerIds: sources, before, after, at: createdAt.toISOString(), undone };
    });
}
