import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bookOf, chapterOf, PROSE, storyOf } from '../sample-book';
import { usePress } from './typesetting/press';

const press = usePress();
const { folder } = press;
const run = (program, ...args) => execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
const urlOf = (letter) => `https://reminis.example/listen?t=${letter.repeat(40)}`;
const voiceOf = (name, paragraphs, listenUrl?) => ({
  name,
  text: Array(paragraphs).fill(PROSE).join('\n\n'),
  listenUrl,
});
const voices = [voiceOf('Clare Okafor', 3, urlOf('b')), voiceOf('Tom', 1)];
const book = bookOf({
  chapters: [
    chapterOf('Childhood', [
      { ...storyOf([PROSE]), title: 'The Mill', listenUrl: urlOf('a'), voices },
      { ...storyOf([PROSE]), title: 'The Canal' },
    ]),
  ],
  album: [1, 2, 3].map((n) => ({ id: `photo-${n}`, caption: `At the fair, 195${n}`, width: 2400, height: 1600 })),
  voices: [voiceOf('Anna', 1, urlOf('c'))],
});

test.each(['pdf', 'interior', 'word'])(
  'in the %s, other voices follow their story with codes that scan, and the album follows the chapters',
  async (format) => {
    const picture = '-v error -f lavfi -i color=tan:size=1500x1000 -frames:v 1 -f mjpeg -'.split(' ');
    const jpeg = execFileSync('ffmpeg', picture).toString('base64');
    const file = `${format}.${format === 'word' ? 'docx' : 'pdf'}`;
    writeFileSync(
      join(folder, file),
      await press.make(format, book, { jpegs: { small: jpeg, medium: jpeg, full: jpeg } }),
    );
    if (format === 'word') run('soffice', `-env:UserInstallation=file://${folder}/office`, '--convert-to', 'pdf', file);

    const inOrder = [
      'Contents',
      'Album',
      'Other Voices',
      'The Mill',
      'Clare Okafor remembers',
      'Tom remembers',
      'The Canal',
    ]
      .concat(['Album', '1951', '1952', '1953', 'Other Voices', 'Anna remembers'])
      .join('.*');
    expect(run('pdftotext', '-layout', `${format}.pdf`, '-')).toMatch(new RegExp(inOrder, 'is'));
    run('pdftoppm', '-l', 14, '-r', 200, '-gray', `${format}.pdf`, format);
    const pages = readdirSync(folder).filter((name) => name.startsWith(`${format}-`));
    // Its exit status is not read: it fails if any page has no code.
    const { stdout } = spawnSync('zbarimg', ['--quiet', '--raw', '--nodbus', ...pages], {
      cwd: folder,
      encoding: 'utf8',
    });
    expect(stdout.trim().split('\n').sort()).toEqual([...'abc'].map(urlOf));
  },
);
