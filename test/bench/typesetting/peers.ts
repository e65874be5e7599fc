import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium } from '../../programs.ts';
import { cpuOfEndedChildren, timed } from '../meters.ts';
import { writePeerSources } from './peer-sources.ts';

const TYPST_HOME = join(import.meta.dirname, '../../../.toolchain/typst');
// Without tags, which our PDF lacks too, and without a search of the machine's fonts.
const TYPST_FLAGS = ['--no-pdf-tags', '--ignore-system-fonts', '--font-path=.'];
const CHROMIUM_FLAGS = [
  '--headless',
  '--no-sandbox',
  '--no-zygote',
  '--disable-gpu',
  '--disable-background-networking',
  '--disable-pdf-tagging',
  '--no-pdf-header-footer',
  '--user-data-dir=profile',
];

function ensureTypst() {
  const typst = join(TYPST_HOME, 'bin', 'typst');
  const install = ['create', '--yes', '--quiet', '--prefix', TYPST_HOME, '--channel', 'conda-forge', 'typst=0.15'];
  if (!existsSync(typst)) spawnSync('micromamba', install, { stdio: 'inherit' });
  if (!existsSync(typst)) throw new Error(`Typst could not be installed. Install micromamba, or put it at ${typst}.`);
  return typst;
}

/** For each peer, a function that sets the book in a new process and returns its times and page count. */
export function preparePeers(folder, book) {
  writePeerSources(folder, book);
  const run = (program, args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
  const peer = (program, args) => async () => {
    const times = await timed(cpuOfEndedChildren, () => run(program, args));
    const pages = Number(run('pdfinfo', ['peer.pdf']).match(/Pages:\s+(\d+)/)[1]);
    if (!run('pdffonts', ['-l', '20', 'peer.pdf']).includes('Literata')) throw new Error(`${program} missed the font.`);
    rmSync(join(folder, 'peer.pdf'));
    return { ...times, pages };
  };
  const typst = (source) => peer(ensureTypst(), ['compile', ...TYPST_FLAGS, source, 'peer.pdf']);
  return {
    Typst: typst('book.typ'),
    'Typst, bare': typst('bare.typ'),
    Chromium: peer(ensureChromium(), [...CHROMIUM_FLAGS, '--print-to-pdf=peer.pdf', 'book.html']),
  };
}
