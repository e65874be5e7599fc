import { describe, expect, test } from 'vitest';
import { objectionsIn } from './import-direction';
import { faultsIn } from './messages';
import { differences } from './migrations';
import { strayWritesIn } from './table-owners';

describe('the import-direction check', () => {
  test.each([
    ['worker/answers/save.ts', "import { x } from '../book/stories';"],
    ['worker/answers/save.ts', "const { x } = await import('../book/stories');"],
    ['worker/platform/log.ts', "import type {\n  Api,\n} from '../app';"],
    ['worker/stray/thing.ts', "import { x } from '../platform/log';"],
    ['worker/book/files.ts', "export { x } from '../../web/lib/api';"],
    ['web/lib/api.ts', "import { app } from '../../worker/app';"],
    ['web/ui/button.tsx', "import '../features/book/api';"],
    ['web/pages/home.tsx', "import { people } from '../../schema/tables/accounts';"],
    ['web/pages/home.tsx', "import { login } from '../../schema/requests/accounts';"],
    ['worker/typeset/jpeg.ts', "import { x } from '../platform/refusal';"],
    ['worker/language/tidy.ts', "import { answers } from '../../schema/tables/answers';"],
    ['worker/writer/check.ts', "import { x } from '../language/english/names';"],
    ['schema/book.ts', "import { x } from '../worker/book/files';"],
  ])('objects to %s with %s', (file, source) => {
    expect(objectionsIn(file, source)).toHaveLength(1);
  });

  test.each([
    ['worker/book/stories.ts', "import { x } from '../answers/save';"],
    ['worker/app.ts', "import { x } from './flows/routes';"],
    ['web/lib/api.ts', "import type { Api } from '../../worker/app';"],
    ['web/pages/home.tsx', "import { STAGES } from '../../schema/stages';"],
  ])('allows %s with %s', (file, source) => {
    expect(objectionsIn(file, source)).toEqual([]);
  });
});

describe('the table-owner check', () => {
  const imports = "import { takes as spoken, phrases } from '../../schema/tables/recordings';";

  test.each(['db.insert(phrases)', 'db\n  .update(spoken)', 'db.delete(phrases)', 'insertRows(db, phrases, [])'])(
    'lets only the owner run %s',
    (write) => {
      expect(strayWritesIn('worker/flows/erase.ts', imports + write)).toHaveLength(1);
      expect(strayWritesIn('worker/recordings/takes.ts', imports + write)).toEqual([]);
    },
  );

  test('lets anyone read', () => {
    expect(strayWritesIn('worker/flows/export.ts', `${imports} db.select().from(phrases)`)).toEqual([]);
  });
});

describe('the migration check', () => {
  const tables = 'create table a (id text primary key, name text); create index a_name on a (name);';

  test('accepts migrations that reach the tables by steps', () => {
    const steps = 'create table a (id text primary key); alter table a add name text; create index a_name on a (name);';
    expect(differences(steps, tables)).toEqual([]);
  });

  test('names a column and an index that no migration makes', () => {
    expect(differences('create table a (id text primary key);', tables)).toEqual([
      expect.stringContaining('column a name'),
      expect.stringContaining('a_name'),
    ]);
  });

  test('refuses a table that is dropped and rebuilt', () => {
    expect(differences(`create table a (id text); drop table a; ${tables}`, tables)).toEqual([
      expect.stringContaining('additive'),
    ]);
  });
});

describe('the messages check', () => {
  const english = { told: '{name} told {count, plural, one {a story} other {# stories}}' };
  const spanish = { told: '{count, plural, one {Una historia} other {# historias}} de {name}' };
  const faults = (files, source = 'm.told(') => faultsIn({ 'en/home.json': english, ...files }, source);

  test('allows a translation that orders its inputs in its own way', () => {
    expect(faults({ 'es/home.json': spanish })).toEqual([]);
  });

  test.each([
    [{ 'es/home.json': {} }, 'es/home.json lacks told'],
    [{ 'es/home.json': { told: ' ' } }, 'es/home.json lacks told'],
    [{ 'es/other.json': {} }, 'es/home.json lacks told'],
    [{ 'es/home.json': { ...spanish, extra: 'Hola' } }, 'es/home.json has extra, which en/home.json lacks'],
    [{ 'es/home.json': { told: '{nombre} contó {count}' } }, 'es/home.json: told must take {count, name}'],
    [{ 'en/other.json': english }, 'told is in two files'],
  ])('objects to %j', (files, fault) => {
    expect(faults(files)).toEqual([fault]);
  });

  test('objects to a message that nothing shows, even if a value has its name', () => {
    expect(faults({}, 'const told = form.told; <p>{told}</p>')).toEqual(['told is not used']);
  });
});
