import { and, desc, eq, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../../schema/accounts';
import type { ChapterId } from '../../../schema/book';
import type { Act, Change, Choices, Spot, StoryShape } from '../../../schema/editing';
import { MATTER_PARTS } from '../../../schema/matter';
import { matterName } from '../../../schema/matter-names';
import { stageName } from '../../../schema/stage-names';
import { isStageId } from '../../../schema/stages';
import { changes } from '../../../schema/tables/book-decisions';
import { type Database, read, reading, type Statement, together } from '../../platform/database';
import type { Services } from '../../platform/services';
import { differingWords } from '../merge/difference';
import { isChapterId } from '../outline';
import { mayShow, type Told, toldBy } from '../told';

export type ChangeRow = typeof changes.$inferSelect;

const CHOICE_NAMES = new Map([
  ['title', m.wording_form_title],
  ['dedication', m.wording_form_dedication],
  ['design', m.change_cover_design],
  ['photoId', m.change_cover_photo],
]);

/** Nothing for a chapter's title. */
export function choiceName(name: string): string | undefined {
  const part = MATTER_PARTS.find((one) => one === name);
  return part ? matterName(part) : CHOICE_NAMES.get(name)?.();
}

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

const nameOf = (id: ChapterId): string => (isStageId(id) ? stageName(id) : m.change_own_chapter());

function describeChoices(choices: Choices): string {
  const lines = (Object.entries(choices) as [keyof Choices, string | null][]).map(([name, value]) => {
    const part = MATTER_PARTS.find((one) => name === `without-${one}`);
    if (part) return (value ? m.change_part_off : m.change_part_on)({ part: matterName(part) });
    const label = isChapterId(name) ? m.change_title_of({ chapter: nameOf(name) }) : choiceName(name);
    return `${label}: ${(name === 'photoId' && value ? m.change_a_photo() : value) ?? m.change_none_chosen()}`;
  });
  return lines.join('\n\n');
}

const describeSpot = ({ stageId, position }: Spot): string =>
  m.change_spot({ chapter: nameOf(stageId), number: position + 1 });

function describeTitle(shape: StoryShape, other: StoryShape): string {
  const [own = [], others = []] = [shape, other].map((one) => [one, ...(one.breaks ?? [])].map(({ title }) => title));
  const title = own.find((one, at) => one !== others[at]);
  return title === undefined ? m.change_title_from_words() : m.change_title({ title });
}

const SHAPINGS: Record<'split' | 'join' | 'apart', () => [string, string]> = {
  split: () => [m.change_one_story(), m.change_two_stories()],
  join: () => [m.change_two_stories(), m.change_one_story()],
  apart: () => [m.change_told_twice(), m.change_kept_as_two()],
};

function describeChapter({ what, parts: [id], position }: Act & { kind: 'chapter' }): [string, string] {
  const place = m.change_chapter_place({ chapter: nameOf(id), number: position + 1 });
  if (what === 'add') return [m.change_no_such_chapter(), place];
  return [place, what === 'join' ? m.change_joined_chapter() : m.change_moved()];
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
        : SHAPINGS[act.what]();
    case 'chapter':
      return describeChapter(act);
    case 'leave-out':
      return [m.change_in_book(), m.change_left_out()];
    case 'put-back':
      return [m.change_left_out(), m.change_in_book()];
    case 'restore':
      return [m.reader_editions_edition({ number: act.before }), m.reader_editions_edition({ number: act.after })];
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
