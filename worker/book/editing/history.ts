import { and, desc, eq, sql } from 'drizzle-orm';
import type { Author } from '../../../schema/accounts';
import type { ChapterId } from '../../../schema/book';
import type { Act, Change, Choices, Spot, StoryShape } from '../../../schema/editing';
import { MATTER_PARTS, MATTER_TITLES } from '../../../schema/matter';
import { isStageId, stageOf } from '../../../schema/stages';
import { changes } from '../../../schema/tables/book-decisions';
import { type Database, read, reading, type Statement, together } from '../../platform/database';
import type { Services } from '../../platform/services';
import { differingWords } from '../merge/difference';
import { isChapterId } from '../outline';
import { mayShow, type Told, toldBy } from '../told';

export type ChangeRow = typeof changes.$inferSelect;

const CHOICE_NAMES: Partial<Record<keyof Choices, string>> = {
  ...MATTER_TITLES,
  title: 'Title',
  dedication: 'Dedication',
  design: 'Cover design',
  photoId: 'Cover photo',
};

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

const nameOf = (id: ChapterId): string => (isStageId(id) ? stageOf(id).name : 'A chapter of your own');

function describeChoices(choices: Choices): string {
  const lines = (Object.entries(choices) as [keyof Choices, string | null][]).map(([name, value]) => {
    const part = MATTER_PARTS.find((one) => name === `without-${one}`);
    if (part) return `${MATTER_TITLES[part]}: ${value ? 'off' : 'on'}`;
    const label = isChapterId(name) ? `Title of ${nameOf(name)}` : CHOICE_NAMES[name];
    return `${label}: ${(name === 'photoId' && value ? 'a photo' : value) ?? 'none chosen'}`;
  });
  return lines.join('\n\n');
}

const describeSpot = ({ stageId, position }: Spot): string => `${nameOf(stageId)}, story ${position + 1}`;

function describeTitle(shape: StoryShape, other: StoryShape): string {
  const [own = [], others = []] = [shape, other].map((one) => [one, ...(one.breaks ?? [])].map(({ title }) => title));
  return `Title: ${own.find((title, at) => title !== others[at]) ?? 'from its own words'}`;
}

const SHAPINGS: Record<'split' | 'join' | 'apart', [string, string]> = {
  split: ['One story', 'Two stories'],
  join: ['Two stories', 'One story'],
  apart: ['Told twice?', 'Kept as two stories'],
};

function describeChapter({ what, parts: [id], position }: Act & { kind: 'chapter' }): [string, string] {
  const place = `${nameOf(id)}, as chapter ${position + 1}`;
  if (what === 'add') return ['No such chapter', place];
  return [place, what === 'join' ? 'Joined to the chapter before' : 'Moved'];
}

function beforeAndAfter(act: Act): [string, string] {
  switch (act.kind) {
    case 'edit':
      return differingWords(act.before, act.after);
    case 'move':
      return [describeSpot(act.before), describeSpot(act.after)];
    case 'choice':
      return [describeChoices(act.before), describeChoices(act.after)];
    case 'story':
      return act.what === 'title'
        ? [describeTitle(act.before, act.after), describeTitle(act.after, act.before)]
        : SHAPINGS[act.what];
    case 'chapter':
      return describeChapter(act);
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

/** Undone a second time, an edit that took a paragraph out would put it in twice. */
export function markEditsUndone(db: Database, authorId: string, answerIds: string[]): Statement {
  const isTheirs = sql`${changes.act} ->> 'kind' = 'edit' and exists (select 1 from json_each(${changes.sources})
    where value in (select value from json_each(${JSON.stringify(answerIds)})))`;
  return db
    .update(changes)
    .set({ undone: true })
    .where(and(eq(changes.authorId, authorId), isTheirs));
}
