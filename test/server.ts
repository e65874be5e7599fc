import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ADMIN_TOKEN = 'admin-token-for-tests';
const ROOT = join(import.meta.dirname, '..');

/**
 * Runs what `npm start` runs, on a free port and an empty state folder unless `env` names others.
 * `command` replaces it, for instance with `['npm', 'start']` itself.
 */
export async function startServer(env = {}, command = [process.execPath, 'cli/main.ts', 'start'], cwd = ROOT) {
  const data = env.REMINIS_DATA ?? mkdtempSync(join(tmpdir(), 'reminis-'));
  const child = spawn(command[0], command.slice(1), {
    cwd,
    env: { ...process.env, PORT: '0', REMINIS_DATA: data, ADMIN_TOKEN, AI_PROVIDER: 'builtin', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    // In a process group of its own, so that workerd can be ended with it.
    detached: true,
  });
  const closed = once(child, 'close');
  let output = '';
  const address = await new Promise((resolve, reject) => {
    const hear = (chunk) => {
      output += chunk;
      const found = output.match(/running at (http:\S+)\n/);
      if (found) resolve(found[1]);
    };
    child.stdout.on('data', hear);
    child.stderr.on('data', hear);
    closed.then(() => reject(new Error(`The server did not start:\n${output}`)));
  });

  /** Ends the server. A state folder that the caller named is left as it is. */
  async function stop(signal = 'SIGTERM') {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
    await closed;
    if (env.REMINIS_DATA === undefined) rmSync(data, { recursive: true, force: true, maxRetries: 3 });
  }
  return { address, data, pid: child.pid, closed, output: () => output, stop };
}
