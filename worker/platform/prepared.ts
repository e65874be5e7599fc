import { is, Param, Placeholder, type Query, sql } from 'drizzle-orm';
import type { RunnableQuery } from 'drizzle-orm/runnable-query';
import type { Database, Statement } from './database';

type Built = Statement & { prepare(): { getQuery(): Query } };
type Bound<One extends Statement> = RunnableQuery<One['_']['result'], 'sqlite'>;
type Values = Record<string, unknown>;

/** What goes in one parameter's place, as D1 takes it. */
function filler(param: unknown): (values: Values) => unknown {
  const [slot, encoder] = is(param, Param) ? [param.value, param.encoder] : [param, undefined];
  if (!is(slot, Placeholder)) return () => param;
  return ({ [slot.name]: value }) => {
    if (value instanceof Date) return value.getTime();
    return encoder && value !== null ? encoder.mapToDriverValue(value) : value;
  };
}

function binder(built: Built): (values: Values) => object {
  const query = built.prepare();
  const { sql: text, params } = query.getQuery();
  const fillers = params.map(filler);
  // A batch asks each statement for `_prepare()`, and has no way of its own to fill placeholders.
  return (values) => ({
    _prepare: () =>
      Object.assign(Object.create(query), {
        getQuery: () => ({ sql: text, params: fillers.map((fill) => fill(values)) }),
      }),
  });
}

/**
 * Statements for a batch, built only once: drizzle takes longer to build a query than SQLite takes to run it.
 * `build` is given placeholders for its values, so it may pass them into a query but not look at them.
 */
export function prepared<Given extends object, const Queries extends readonly Built[]>(
  build: (db: Database, values: Given) => Queries,
): (db: Database, values: Given) => { [Place in keyof Queries]: Bound<Queries[Place]> } {
  const known = new WeakMap<Database, ReturnType<typeof binder>[]>();
  return (db, values) => {
    const placeholders = (): Given =>
      Object.fromEntries(Object.keys(values).map((name) => [name, sql.placeholder(name)])) as Given;
    const binders = known.get(db) ?? build(db, placeholders()).map(binder);
    known.set(db, binders);
    return binders.map((bind) => bind(values as Values)) as { [Place in keyof Queries]: Bound<Queries[Place]> };
  };
}
