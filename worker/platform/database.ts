import { type SQL, sql } from 'drizzle-orm';
import type { BatchItem, BatchResponse } from 'drizzle-orm/batch';
import { type DrizzleD1Database, drizzle } from 'drizzle-orm/d1';

export type Database = DrizzleD1Database;

/** A query that has not run yet. D1 has no transactions, so what must happen together goes into one batch. */
export type Statement = BatchItem<'sqlite'>;

export function openDatabase(d1: D1Database): Database {
  return drizzle(d1, { casing: 'snake_case' });
}

/** Runs all the statements or none, in one round trip. */
export async function commit(db: Database, statements: readonly Statement[]): Promise<void> {
  const [first, ...rest] = statements;
  if (first) await db.batch([first, ...rest]);
}

/** Queries, and what to make of their results. Unlike a promise, it can still share a round trip with another. */
export interface Reading<Found> {
  queries: readonly Statement[];
  interpret(results: unknown[]): Found;
}

export function reading<Queries extends readonly Statement[], Found>(
  queries: Queries,
  interpret: (results: BatchResponse<Queries>) => Found,
): Reading<Found> {
  return { queries, interpret: (results) => interpret(results as BatchResponse<Queries>) };
}

export function together<First, Second>(first: Reading<First>, second: Reading<Second>): Reading<[First, Second]> {
  const { length } = first.queries;
  return {
    queries: [...first.queries, ...second.queries],
    interpret: (results) => [first.interpret(results.slice(0, length)), second.interpret(results.slice(length))],
  };
}

export async function read<Found>(db: Database, { queries, interpret }: Reading<Found>): Promise<Found> {
  const [first, ...rest] = queries;
  return interpret(first ? await db.batch([first, ...rest]) : []);
}

/** Whether a write broke a constraint. SQLite names a unique one by `table.column` and a check by its own name. */
export function violates(error: unknown, constraint = ''): boolean {
  if (!(error instanceof Error)) return false;
  // Drizzle's own message quotes the parameters, which hold users' text: only D1's is to be believed.
  if (error.cause instanceof Error) return violates(error.cause, constraint);
  return error.message.includes(`constraint failed${constraint && `: ${constraint}`}`);
}

/** For `inArray`. D1 takes only 100 parameters, so a list of any length travels as one. */
export function listOf(values: readonly (string | number)[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}

const ATTEMPTS = 10;

/** Runs a read and a write again for as long as a broken constraint says that another write came between them. */
export async function untilUndisturbed<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!violates(error) || attempt === ATTEMPTS) throw error;
      // Apart, so that those who lost do not all meet again.
      await scheduler.wait(Math.random() * 10 * attempt ** 2);
    }
  }
}
