// Fills a stopped site's database with copies of one author. Through the API it would take hours.

/** Values that are unique across authors, and so must differ in each copy. */
const OWN = new Set(['people.id', 'people.email', 'authors.id', 'answers.id', 'grants.source', 'sessions.token_hash']);
const LINKS = new Set(['author_id', 'person_id', 'answer_id']);
const LEFT_OUT = new Set(['outbox', 'links']);

export function copyAuthor(site, authorId, count) {
  using db = site.open('d1');
  db.exec('begin; pragma defer_foreign_keys = on; create temp table copies (tag)');
  // Random, like real ids, so that the copies spread through every index.
  const addCopy = db.prepare('insert into copies values (lower(hex(randomblob(8))))');
  for (let copy = 0; copy < count; copy++) addCopy.run();

  for (const { name: table } of db.prepare(`select name from sqlite_schema where type = 'table'`).all()) {
    const columns = db
      .prepare('select name from pragma_table_info(?)')
      .all(table)
      .map(({ name }) => name);
    const owner = ['people', 'authors'].includes(table)
      ? 'id'
      : ['author_id', 'person_id'].find((one) => columns.includes(one));
    if (!owner || LEFT_OUT.has(table)) continue;
    const values = columns.map((name) =>
      LINKS.has(name) || OWN.has(`${table}.${name}`) ? `tag || "${name}"` : `"${name}"`,
    );
    db.prepare(`insert into ${table} select ${values} from ${table}, copies where ${owner} = ?`).run(authorId);
  }
  // Otherwise the cron would spend the run on 10,000 new authors' reminders.
  db.prepare('update reminders set due_at = ?').run(Date.now() + 86_400_000);
  db.exec('commit');
  return db
    .prepare('select (select count(*) from authors) as authors, (select count(*) from answers) as answers')
    .get();
}
