import { env } from 'cloudflare:workers';

/**
 * The real D1, with each round trip passing through `around(queries, run)`. A query is `{sql, values}`, and a batch is
 * one trip.
 */
export function watchedDatabase(around) {
  const watch = (real, sql, values = []) => {
    const query = { sql, values };
    const trip =
      (method) =>
      (...given) =>
        around([query], () => real[method](...given));
    return {
      real,
      query,
      bind: (...bound) => watch(real.bind(...bound), sql, bound),
      all: trip('all'),
      raw: trip('raw'),
      run: trip('run'),
      first: trip('first'),
    };
  };
  return {
    prepare: (sql) => watch(env.DB.prepare(sql), sql),
    batch: (statements) =>
      around(
        statements.map(({ query }) => query),
        () => env.DB.batch(statements.map(({ real }) => real)),
      ),
  };
}
