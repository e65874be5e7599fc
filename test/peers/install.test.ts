import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Client } from '../../cli/client';
import { ROOT } from '../../cli/project';
import { startServer } from '../server';

const run = async (command, words, options) => (await promisify(execFile)(command, words, options)).stdout;

const SOURCES = {
  'npm pack': async (folder) => {
    const [{ filename }] = JSON.parse(
      await run('npm', ['pack', '--json', '--pack-destination', folder], { cwd: ROOT }),
    );
    return join(folder, filename);
  },
  // What is committed, not the working tree.
  'a git URL': async () => `git+${pathToFileURL(ROOT)}`,
};

/** A `reminis` installed outside the checkout, with nothing of the checkout on its PATH. */
async function install(source) {
  const folder = mkdtempSync(join(tmpdir(), 'reminis-installed-'));
  onTestFinished(() => rmSync(folder, { recursive: true, maxRetries: 3 }));
  const words = ['install', '--global', '--prefix', folder, '--prefer-offline', '--no-audit', await source(folder)];
  await run('npm', words, { cwd: folder });

  const program = join(folder, 'bin', 'reminis');
  const PATH = process.env.PATH.split(delimiter)
    .filter((place) => !place.startsWith(ROOT))
    .join(delimiter);
  const env = { PATH, XDG_CACHE_HOME: join(folder, 'cache'), ADMIN_TOKEN: '', REMINIS_DATA: '' };

  /** Starts it in a folder of its own, which is where it keeps its state. */
  async function start(name) {
    const cwd = join(folder, name);
    mkdirSync(cwd);
    const server = await startServer(env, [program, 'start'], cwd);
    onTestFinished(() => server.stop());
    const there = { cwd, env: { ...process.env, ...env, PORT: new URL(server.address).port } };
    return { ...server, reminis: (...given) => run(program, given, there) };
  }
  return { folder, start };
}

const ADA = { firstName: 'Ada', lastName: 'Example', email: 'ada@example.com', password: 'correct horse' };
const STORY = 'We lived above the chandlery, and I could hear the herring boats from my bed.';

async function wordsInPdf(author) {
  const reply = await author.send('POST', '/api/autobiography/download/pdf', '{}');
  const reading = promisify(execFile)('pdftotext', ['-', '-']);
  reading.child.stdin.end(await reply.bytes());
  return (await reading).stdout.replace(/\s+/g, ' ');
}

test.each(Object.keys(SOURCES))(
  'installed from %s, it goes from a code to a book, and to a backup and back',
  async (name) => {
    const { folder, start } = await install(SOURCES[name]);
    const site = await start('site');
    expect(await (await fetch(site.address)).text()).toContain('/assets/index-');

    const ada = new Client(site.address);
    const accessCode = await vi.waitUntil(() => site.output().match(/REMINIS-\w{8}/)?.[0], { timeout: 30_000 });
    await ada.call('POST', '/api/register', { ...ADA, accessCode });
    await ada.call('POST', '/api/responses', { questionId: 'childhood.hometown', originalTranscript: STORY });
    expect(await wordsInPdf(ada)).toContain(STORY);

    const codes = (await site.reminis('codes', '--count', '2', '--plan', 'legacy')).trim().split('\n');
    expect(codes).toHaveLength(2);
    expect(await ada.call('POST', '/api/access-code/verify', { code: codes[1] })).toMatchObject({ plan: 'legacy' });
    expect(await site.reminis('doctor')).toMatch(/ok +Database/);

    const backup = join(folder, 'backup');
    expect(await site.reminis('backup', backup)).toContain('answers: 1');
    const empty = await start('empty');
    await empty.reminis('restore', backup);
    const again = new Client(empty.address);
    await again.call('POST', '/api/login', ADA);
    expect(await wordsInPdf(again)).toContain(STORY);
  },
);
