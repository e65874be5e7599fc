import { existsSync } from 'node:fs';
import { access, constants, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { SetupCheck } from '../schema/admin.ts';
import { stateFolder } from './local-state.ts';
import { runTool, SetupError } from './project.ts';
import { connect, isAnswering, localAddress } from './site.ts';

const LEAST_FREE_BYTES = 1e9;

function attempt(name: string, trial: Promise<unknown>, advice: string): Promise<SetupCheck> {
  return trial.then(
    () => ({ name, ok: true, advice }),
    (error: Error) => ({ name, ok: false, advice: `${advice} (${error.message})` }),
  );
}

async function checkMachine(): Promise<SetupCheck[]> {
  const folder = stateFolder(process.env);
  let nearest = folder;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  const { bavail, bsize } = await statfs(nearest);
  const reinstall = 'Install Reminis and its packages again.';
  return Promise.all([
    attempt(`Wrangler runs on Node ${process.versions.node}`, runTool('wrangler', ['--version']), reinstall),
    attempt('Vite loads', import('vite'), reinstall),
    attempt(
      `The state folder can be written: ${folder}`,
      access(`${nearest}/.`, constants.W_OK),
      'Set REMINIS_DATA to a folder of your own.',
    ),
    {
      name: 'Its disk has at least 1 GB free',
      ok: bavail * bsize >= LEAST_FREE_BYTES,
      advice: 'Make room for recordings.',
    },
  ]);
}

/** Returns how many failed. */
function report(heading: string, checks: SetupCheck[]): number {
  console.log(heading);
  for (const { name, ok, advice, detail } of checks) {
    const found = detail ? `${name} (${detail})` : name;
    console.log(ok ? `  ok   ${found}` : `  FIX  ${found}\n       ${advice}`);
  }
  return checks.filter(({ ok }) => !ok).length;
}

export async function doctor(url?: string): Promise<void> {
  let faults = report('This machine', await checkMachine());
  if (url !== undefined || (await isAnswering(localAddress()))) {
    const site = await connect(url);
    faults += report(`\n${site.address}`, await site.call<SetupCheck[]>('GET', '/api/admin/setup'));
  } else {
    console.log(`\nNo site is running at ${localAddress()}. To check another, give --url.`);
  }
  if (faults) throw new SetupError(`\n${faults} to fix.`);
}
