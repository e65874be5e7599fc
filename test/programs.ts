import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

function onPath(program) {
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));
}

function aptInstall(packages) {
  if (!onPath('apt-get')) return;
  console.log(
    `The tests need these Debian packages, which will now be installed with apt-get: ${packages.join(', ')}.`,
  );
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo'];
  for (const words of [['update'], ['install', '--yes', '--no-install-recommends', ...packages]]) {
    const [command, ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...words];
    spawnSync(command, rest, { stdio: ['inherit', 'ignore', 'inherit'] });
  }
}

function findChromium() {
  const elsewhere = ['/Applications/Google Chrome.app/Contents/MacOS/Google Chrome', chromium.executablePath()];
  const found = ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);
  return found ?? elsewhere.find((path) => existsSync(path));
}

/** CHROMIUM_PATH, else one on PATH, else Debian's, else Playwright's own. */
export function ensureChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROMIUM_PATH names ${chosen}, which does not exist.`);
  if (chosen) return chosen;
  if (!findChromium()) aptInstall(['chromium']);
  if (!findChromium()) {
    console.log('The tests need Chromium, which Playwright will now download.');
    spawnSync('playwright', ['install', 'chromium'], { stdio: 'inherit' });
  }
  const found = findChromium();
  if (!found) throw new Error('Chromium could not be installed. Install it, or set CHROMIUM_PATH.');
  return found;
}

/** The outside programs that the peer checks run, and the Debian packages they come in. */
const PEERS = {
  'poppler-utils': ['pdftotext', 'pdftohtml', 'pdftoppm', 'pdfinfo', 'pdffonts', 'pdfimages'],
  qpdf: ['qpdf'],
  ffmpeg: ['ffmpeg', 'ffprobe'],
  'pocketsphinx pocketsphinx-en-us': ['pocketsphinx_continuous'],
  'zbar-tools': ['zbarimg'],
  unzip: ['unzip'],
  epubcheck: ['epubcheck'],
  'default-jre-headless': ['java'],
  'mupdf-tools': ['mutool'],
  // Every part of LibreOffice brings `soffice`, but only this one lets it open a Word file.
  'libreoffice-writer': ['soffice', 'lowriter'],
};

export function ensurePeers() {
  const missing = () =>
    Object.values(PEERS)
      .flat()
      .filter((program) => !onPath(program));
  const packages = Object.keys(PEERS).filter((name) => PEERS[name].some((program) => !onPath(program)));
  if (packages.length > 0) aptInstall(packages.join(' ').split(' '));
  if (missing().length > 0) throw new Error(`The peer checks need these programs: ${missing().join(', ')}.`);
}
