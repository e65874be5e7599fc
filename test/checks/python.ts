import { globSync, readFileSync } from 'node:fs';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

/** Ruff's WebAssembly build, so that the checks need no Python. */
export function checkPython() {
  const settings = { 'line-length': 120, lint: { select: ['E', 'F', 'B', 'ANN', 'UP'] } };
  const ruff = new Workspace(settings, PositionEncoding.Utf16);
  return globSync('{cli,test}/**/*.py').flatMap((file) => {
    const source = readFileSync(file, 'utf8');
    const faults = ruff.check(source).map(({ start_location, message }) => `${file}:${start_location.row} ${message}`);
    return ruff.format(source) === source ? faults : [...faults, `${file} is not as ruff formats it`];
  });
}
