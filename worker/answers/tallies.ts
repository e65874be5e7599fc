import { and, eq, notInArray, sql } from 'drizzle-orm';
import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import { UNCOUNTED_ORIGINS } from '../../schema/answers';
import { type StageProgress, stageToContinue } from '../../schema/progress';
import { ANSWERS_PER_STAGE, type StageId } from '../../schema/stages';
import { answers, tallies } from '../../schema/tables/answers';
import { type Database, type Reading, reading, type Statement } from '../platform/database';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { DESCRIBED_STAGES } from './described-stages';

export type Tally = typeof tallies.$inferSelect;

export function selectTallies(db: Database, authorId: string) {
  return db.select().from(tallies).where(eq(tallies.authorId, authorId));
}

export function talliesOf(db: Database, authorId: string): Reading<Tally[]> {
  return reading([selectTallies(db, authorId)] as const, ([found]) => found);
}

/** Goes last in any batch that changes a stage's answers. Counting afresh means that a tally cannot drift. */
export function recount({ db, now }: Services, authorId: string, stageId: StageId): Statement {
  const counted = sql`select ${authorId}, ${stageId},
      count(${answers.completedAt}) filter (where ${notInArray(answers.origin, UNCOUNTED_ORIGINS)}),
      coalesce(sum(${answers.characters}), 0), ${now().getTime()}
    from ${answers} where ${and(eq(answers.authorId, authorId), eq(answers.stageId, stageId))}`;
  const set = { completed: sql`excluded.completed`, characters: sql`excluded.characters`, updatedAt: now() };
  return db
    .insert(tallies)
    .select(counted)
    .onConflictDoUpdate({ target: [tallies.authorId, tallies.stageId], set });
}

export function completedIn(stageTallies: Tally[], stageId: StageId): number {
  return stageTallies.find((tally) => tally.stageId === stageId)?.completed ?? 0;
}

export function hasRoom(stageTallies: Tally[], stageId: StageId): boolean {
  return completedIn(stageTallies, stageId) < ANSWERS_PER_STAGE;
}

export function requireRoom(stageTallies: Tally[], stageId: StageId): void {
  if (hasRoom(stageTallies, stageId)) return;
  throw new Refusal('stage_complete', m.tallies_you_have_completed({ answersPerStage: ANSWERS_PER_STAGE }));
}

export function progressOf(
  author: Author,
  stageTallies: (Pick<Tally, 'stageId' | 'completed'> & { updatedAt: Date | null })[],
): StageProgress[] {
  return DESCRIBED_STAGES.map((stage) => {
    const tally = stageTallies.find(({ stageId }) => stageId === stage.id);
    return {
      ...stage,
      disabled: author.disabledStages.includes(stage.id),
      progress: { completedQuestions: tally?.completed ?? 0, updatedAt: tally?.updatedAt?.toISOString() ?? null },
    };
  });
}

export async function readStageToContinue(db: Database, author: Author): Promise<StageId | undefined> {
  return stageToContinue(progressOf(author, await selectTallies(db, author.id)))?.id;
}
