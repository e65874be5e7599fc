// The same book for Typst and for Chromium: our text, font, size, page, contents, running heads and page numbers.
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { STANDARD } from '../../../worker/typeset/pdf/layout/design.ts';

// Node alone cannot follow the worker's imports, which have no endings.
const { typographicBook } = (await runnerImport(join(import.meta.dirname, '../../../worker/typeset/typography.ts')))
  .module;

const FONTS = join(import.meta.dirname, '../../../worker/typeset/fonts');
const { geometry, size, leading } = STANDARD;
const { width, height, margins } = geometry;

const typstText = (text) => `#${JSON.stringify(text)}`;
const htmlText = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('\n', '<br>');

/** Bare is Typst at its quickest: greedy line breaks, and no contents, running heads or page numbers. */
function typstSource({ title, authorName, dedication, chapters }, { bare }) {
  const furniture = `#outline()
#set page(numbering: "1", header: align(center, text(9pt, smallcaps[${typstText(title)}])))`;
  const story = ({ title, paragraphs }) =>
    [
      `#block(width: 100%, sticky: true, above: 2em, align(center, emph[${typstText(title)}]))`,
      ...paragraphs.map(({ text }) => typstText(text)),
    ].join('\n\n');
  const chapter = ({ title, stories }) => `= ${typstText(title)}\n\n${stories.map(story).join('\n\n')}`;
  return `
#set page(width: ${width}pt, height: ${height}pt,
  margin: (top: ${margins.top}pt, bottom: ${margins.bottom}pt, inside: ${margins.inner}pt, outside: ${margins.outer}pt))
#set text(font: "Literata", size: ${size}pt, lang: "en", hyphenate: true, top-edge: 0.8em, bottom-edge: -0.2em)
#set par(justify: true, leading: ${leading - size}pt, spacing: ${leading - size}pt, first-line-indent: 1.4em)
#show heading: it => {
  pagebreak(to: "odd", weak: true)
  v(72pt)
  block(width: 100%, below: 36pt, align(center, text(22pt, weight: "regular", it.body)))
}
#v(110pt)
#align(center)[#text(28pt)[${typstText(title)}] \\ ${typstText(authorName)}]
#pagebreak(to: "odd")
#align(center + horizon, emph[${typstText(dedication)}])
${bare ? '#set par(linebreaks: "simple")' : furniture}
${chapters.map(chapter).join('\n\n')}
`;
}

function htmlSource({ title, authorName, dedication, chapters }) {
  const story = ({ title, paragraphs }) =>
    `<center><i>${htmlText(title)}</i></center>${paragraphs.map(({ text }) => `<p>${htmlText(text)}</p>`).join('\n')}`;
  const chapter = ({ title, stories }) => `<h1>${htmlText(title)}</h1>${stories.map(story).join('')}`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><style>
@font-face { font-family: Literata; src: url(literata-regular.ttf) }
@font-face { font-family: Literata; font-style: italic; src: url(literata-italic.ttf) }
@page {
  size: ${width}pt ${height}pt;
  margin: ${margins.top}pt ${margins.outer}pt ${margins.bottom}pt ${margins.inner}pt;
  @top-center { content: ${JSON.stringify(title)}; font: small-caps 9pt Literata }
  @bottom-center { content: counter(page); font: 9pt Literata }
}
@page :left { margin-left: ${margins.outer}pt; margin-right: ${margins.inner}pt }
body { margin: 0; font: ${size}pt/${leading}pt Literata }
h1 { break-before: right; margin: 0; padding: 72pt 0 36pt; font: 22pt Literata; text-align: center }
p { margin: 0; text-align: justify; hyphens: auto }
p + p { text-indent: 1.4em }
</style>
<h1>${htmlText(title)}</h1><center>${htmlText(authorName)}<br><i>${htmlText(dedication)}</i></center>
<h1>Contents</h1>${chapters.map(({ title }) => `<div>${htmlText(title)}</div>`).join('')}
${chapters.map(chapter).join('\n')}`;
}

/** Writes book.typ, bare.typ, book.html and their fonts. */
export function writePeerSources(folder, manuscript) {
  const book = typographicBook(manuscript);
  for (const font of ['literata-regular.ttf', 'literata-italic.ttf']) {
    copyFileSync(join(FONTS, `${font}.bin`), join(folder, font));
  }
  writeFileSync(join(folder, 'book.typ'), typstSource(book, { bare: false }));
  writeFileSync(join(folder, 'bare.typ'), typstSource(book, { bare: true }));
  writeFileSync(join(folder, 'book.html'), htmlSource(book));
}
