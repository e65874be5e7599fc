import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

export const ROOT: string = dirname(import.meta.dirname);

/** Where state is kept by default: the checkout for an npm script, and the current folder for the `reminis` command. */
export const HOME: string = process.env.REMINIS_HOME || ROOT;

/** A fault that the person at the terminal can put right. It is shown without a stack. */
export class SetupError extends Error {}

const TOOLS = { vite: 'bin/vite.js', wrangler: 'bin/wrangler.js' } as const;

/** Runs one of the project's own tools quietly. Its output is shown only if it fails. */
export async function runTool(tool: keyof typeof TOOLS, words: string[]): Promise<string> {
  const script = join(dirname(createRequire(import.meta.url).resolve(`${tool}/package.json`)), TOOLS[tool]);
  const env = { ...process.env, NODE_ENV: 'production', CI: 'true' };
  try {
    return (await promisify(execFile)(process.execPath, [script, ...words], { cwd: ROOT, env })).stdout;
  } catch (error) {
    const { stdout = '', stderr = '' } = error as { stdout?: string; stderr?: string };
    throw new SetupError(`${tool} ${words.join(' ')} failed:\n${stdout}${stderr}`);
  }
}
