// Everything that can be checked without running the product.

import { spawnSync } from 'node:child_process';
import { checkImportDirection } from './import-direction.ts';
import { checkMessages } from './messages.ts';
import { checkMigrations } from './migrations.ts';
import { checkPython } from './python.ts';
import { checkTableOwners } from './table-owners.ts';

const run = (command, ...words) =>
  spawnSync(command, words, { stdio: 'inherit' }).status === 0 ? [] : [`${command} failed`];

const checks = {
  lint: () => run('biome', 'ci', '--error-on-warnings'),
  python: checkPython,
  types: () => run('tsc', '--build'),
  messages: checkMessages,
  'import direction': checkImportDirection,
  'table owners': checkTableOwners,
  migrations: checkMigrations,
};

for (const [name, check] of Object.entries(checks)) {
  const faults = check();
  console.log([`${name}: ${faults.length === 0 ? 'ok' : 'FAILED'}`, ...faults].join('\n  '));
  if (faults.length > 0) process.exitCode = 1;
}
