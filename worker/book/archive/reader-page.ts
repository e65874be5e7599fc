import { html, raw } from 'hono/html';
import { type Book, type Paragraph, type Photo, type Story, sourcesOf } from '../../../schema/book';
import type { BookWords } from '../../../schema/book-words/table';
import { bookWords, labelOf } from '../../../schema/book-words/words';
import { type OtherVoice, paragraphsOf } from '../../../schema/other-voices';
import { type Section, sectionsOf } from '../../../schema/sections';
import type { Translation } from '../../../schema/translations';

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
aside { margin: 2rem 0; padding-left: 1.25rem; border-left: 4px solid #c9a86a }
aside b { color: #762129 }
audio { width: 100% }`;

export const photoPath = (id: string): string => `photos/${id}.jpg`;

const langOf = ({ language }: { language?: string }): unknown => language && html` lang="${language}"`;

function paragraphHtml(one: Pick<Paragraph, 'kind' | 'text' | 'language'>): unknown {
  return html`<p class="${one.kind}" dir="auto"${langOf(one)}>${one.text}</p>\n`;
}

function photoHtml({ id, caption }: Photo): unknown {
  return html`<figure><img src="${photoPath(id)}" alt="${caption}" loading="lazy"><figcaption>${caption}</figcaption></figure>`;
}

function soundHtml(path?: string): unknown {
  return path && html`<audio controls preload="none" src="${path}"></audio>`;
}

function voiceHtml(voice: OtherVoice, recordings: Map<string, string>, words: BookWords): unknown {
  const paragraphs = paragraphsOf(voice).map((text) => html`<p dir="auto">${text}</p>`);
  return html`<aside><p><b>${words.remembers(voice.name)}</b></p>${paragraphs}${soundHtml(recordings.get(voice.id))}</aside>\n`;
}

function translationHtml(translation: Translation): unknown {
  const { title, paragraphs } = translation;
  return html`<aside${langOf(translation)}><p><b>${labelOf(translation)}</b></p>${title && html`<p class="lead-in">${title}</p>`}${paragraphs.map(paragraphHtml)}</aside>\n`;
}

function storyHtml(story: Story, recordings: Map<string, string>, words: BookWords): unknown {
  return html`<article>${story.title && html`<h3 dir="auto"${langOf(story)}>${story.title}</h3>`}
${story.paragraphs.map(paragraphHtml)}
${story.photos?.map(photoHtml)}
${sourcesOf(story).map((id) => soundHtml(recordings.get(id)))}
${story.translation && translationHtml(story.translation)}
${story.voices?.map((voice) => voiceHtml(voice, recordings, words))}
</article>`;
}

function sectionHtml({ title, paragraphs, entries }: Section): string {
  const lines = entries.map(([label, text]) => html`<p><b>${label}</b> ${text}</p>`);
  return String(html`<h2>${title}</h2>${paragraphs.map((text) => html`<p dir="auto">${text}</p>`)}${lines}\n`);
}

/** The book as one page with no script, which any browser opens from the folder. `recordings` gives each answer's file, and each recollection's. */
export function* readerPage(book: Book, recordings: Map<string, string>): Generator<string> {
  const words = bookWords(book.language);
  yield String(html`<!doctype html>
<html lang="${book.language}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><title>${book.title}</title><style>${raw(STYLE)}</style></head>
<body><main>
<header><h1>${book.title}</h1><p>${book.authorName}</p>${book.dedication && html`<p><i>${book.dedication}</i></p>`}</header>
<nav><ol>${book.chapters.map(({ title }, index) => html`<li><a href="#chapter-${index + 1}">${title}</a></li>`)}</ol>
${book.album && html`<p><a href="#album">${words.album}</a></p>`}${book.voices && html`<p><a href="#voices">${words.voices}</a></p>`}</nav>\n`);
  const { before, after } = sectionsOf(book);
  yield* before.map(sectionHtml);
  for (const [index, { title, stories }] of book.chapters.entries()) {
    yield String(html`<h2 id="chapter-${index + 1}">${title}</h2>\n`);
    for (const story of stories) yield String(storyHtml(story, recordings, words));
  }
  if (book.album) yield String(html`<h2 id="album">${words.album}</h2>${book.album.map(photoHtml)}\n`);
  if (book.voices) yield String(html`<h2 id="voices">${words.voices}</h2>\n`);
  for (const voice of book.voices ?? []) yield String(voiceHtml(voice, recordings, words));
  yield* after.map(sectionHtml);
  yield '</main></body>\n</html>';
}
