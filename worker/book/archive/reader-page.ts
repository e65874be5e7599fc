import { html, raw } from 'hono/html';
import { type Book, type Story, sourcesOf } from '../../../schema/book';
import { type Section, sectionsOf } from '../../../schema/matter';

const STYLE = `
body { margin: 0; background: #f7f1e5; color: #2b1d16; font: 1.3rem/1.7 Georgia, serif; overflow-wrap: anywhere }
main { max-width: 38rem; margin: auto; padding: 2rem 1.25rem 6rem }
h1, h2, h3, header, figure { text-align: center; font-weight: normal; line-height: 1.25 }
h2 { margin-top: 5rem; padding-top: 4rem; border-top: 1px solid #dfd0b4 }
a { color: #762129 }
h3 { margin-top: 3rem; color: #762129 }
p { white-space: pre-line }
.lead-in, figcaption { font-style: italic }
figure { margin: 2rem 0 }
img { max-width: 100%; max-height: 80vh }
audio { width: 100% }`;

export const photoPath = (id: string): string => `photos/${id}.jpg`;

function storyHtml(story: Story, recordings: Map<string, string>): unknown {
  return html`<article>${story.title && html`<h3 dir="auto">${story.title}</h3>`}
${story.paragraphs.map(({ kind, text }) => html`<p class="${kind}" dir="auto">${text}</p>\n`)}
${story.photos?.map(({ id, caption }) => html`<figure><img src="${photoPath(id)}" alt="${caption}" loading="lazy"><figcaption>${caption}</figcaption></figure>`)}
${sourcesOf(story).map((id) => recordings.has(id) && html`<audio controls preload="none" src="${recordings.get(id)}"></audio>`)}
</article>`;
}

function sectionHtml({ title, paragraphs, entries }: Section): string {
  const lines = entries.map(([label, text]) => html`<p><b>${label}</b> ${text}</p>`);
  return String(html`<h2>${title}</h2>${paragraphs.map((text) => html`<p dir="auto">${text}</p>`)}${lines}\n`);
}

/** The book as one page with no script, which any browser opens from the folder. `recordings` gives each answer's file. */
export function* readerPage(book: Book, recordings: Map<string, string>): Generator<string> {
  yield String(html`<!doctype html>
<html lang="${book.language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${book.title}</title><style>${raw(STYLE)}</style></head>
<body><main>
<header><h1>${book.title}</h1><p>${book.authorName}</p>${book.dedication && html`<p><i>${book.dedication}</i></p>`}</header>
<nav><ol>${book.chapters.map(({ title }, index) => html`<li><a href="#chapter-${index + 1}">${title}</a></li>`)}</ol></nav>\n`);
  const { before, after } = sectionsOf(book);
  yield* before.map(sectionHtml);
  for (const [index, { title, stories }] of book.chapters.entries()) {
    yield String(html`<h2 id="chapter-${index + 1}">${title}</h2>\n`);
    for (const story of stories) yield String(storyHtml(story, recordings));
  }
  yield* after.map(sectionHtml);
  yield '</main></body>\n</html>';
}
