import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, SetupError } from '../project.ts';

export const TOOLCHAIN: string = join(ROOT, '.toolchain');

const WINDOWS = process.platform === 'win32';
const IS_USABLE = 'import ensurepip, sys; sys.exit(sys.version_info < (3, 10))';

function succeeds(command: string, words: string[], output: 'inherit' | 'ignore' = 'inherit'): boolean {
  return spawnSync(command, words, { stdio: ['ignore', output, output] }).status === 0;
}

function findPython(): string {
  const prefix = join(TOOLCHAIN, 'python');
  const own = join(prefix, WINDOWS ? 'python.exe' : 'bin/python');
  const usable = (): string | undefined =>
    ['python3', 'python', own].find((python) => succeeds(python, ['-c', IS_USABLE], 'ignore'));
  if (!usable() && succeeds('micromamba', ['--version'], 'ignore')) {
    console.log('Putting Python 3.12 in .toolchain/ ...');
    const install = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge'];
    succeeds('micromamba', [...install, 'python=3.12']);
  }
  const python = usable();
  if (python) return python;
  throw new SetupError(
    'Whisper needs Python 3.10 or later, with venv. Install it from https://www.python.org (on Debian or Ubuntu: ' +
      'apt install python3-venv), or install micromamba, and run this again. Plain `npm start` needs neither.',
  );
}

/** A Python in `.toolchain/` that has the packages of a requirements file. Returns its program. */
export function pythonWith(name: string, requirements: string): string {
  const folder = join(TOOLCHAIN, name);
  const python = join(folder, WINDOWS ? 'Scripts/python.exe' : 'bin/python');
  const stamp = join(folder, 'installed.txt');
  const wanted = readFileSync(requirements, 'utf8');
  if (existsSync(python) && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return python;

  const base = findPython();
  console.log(`Installing ${wanted.match(/^[\w-]+/gm)?.join(', ')} in .toolchain/${name} ...`);
  rmSync(folder, { recursive: true, force: true });
  const install = ['-m', 'pip', 'install', '--disable-pip-version-check', '--requirement', requirements];
  if (!succeeds(base, ['-m', 'venv', folder]) || !succeeds(python, install)) {
    throw new SetupError('The Python packages could not be installed: see the message above, and run this again.');
  }
  writeFileSync(stamp, wanted);
  return python;
}
