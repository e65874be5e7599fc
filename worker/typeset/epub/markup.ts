// The pieces of a book as XHTML.

import { listenUrlsOf, type Paragraph, type Photo, type Story } from '../../../schema/book';
import { bookWords, hasBookWords, labelOf } from '../../../schema/book-words/words';
import type { Entry } from '../../../schema/matter';
import { type OtherVoice, paragraphsOf } from '../../../schema/other-voices';
import type { Translation } from '../../../schema/translations';
import { runsLeftward } from '../typography';
import { escaped } from '../xml';

export const XML = '<?xml version="1.0" encoding="UTF-8"?>';
export const STYLE_PATH = 'style.css';
const LEFTWARD_SCRIPTS = ['Arab', 'Hebr', 'Syrc', 'Thaa', 'Nkoo', 'Adlm', 'Rohg'];

export function directionOf(language: string): 'ltr' | 'rtl' {
  return LEFTWARD_SCRIPTS.includes(new Intl.Locale(language).maximize().script ?? '') ? 'rtl' : 'ltr';
}

export class Markup {
  readonly #language: string;
  readonly #direction: string;
  readonly #photoPaths: Map<string, string>;

  /** A photo that has no path is left out. */
  constructor(language: string, photoPaths: Map<string, string>) {
    this.#language = language;
    this.#direction = directionOf(language);
    this.#photoPaths = photoPaths;
  }

  document(title: string, body: string): string {
    const language = escaped(this.#language);
    return `${XML}
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" lang="${language}" xml:lang="${language}" dir="${this.#direction}">
<head><meta charset="UTF-8"/><title>${escaped(title)}</title><link rel="stylesheet" type="text/css" href="${STYLE_PATH}"/></head>
<body>
${body}
</body>
</html>`;
  }

  /** Keeps its lines. Few readers know `dir="auto"`, so text that runs against the book says which way. */
  element(tag: string, text: string, className?: string, language?: string): string {
    const direction = runsLeftward(text) ? 'rtl' : 'ltr';
    const turned = direction !== this.#direction && /\p{L}/u.test(text) ? ` dir="${direction}"` : '';
    const lines = escaped(text).replaceAll('\n', '<br/>\n');
    const tagged = language ? ` lang="${escaped(language)}" xml:lang="${escaped(language)}"` : '';
    return `<${tag}${className ? ` class="${className}"` : ''}${tagged}${turned}>${lines}</${tag}>\n`;
  }

  paragraphs(texts: string[], language?: string): string {
    return texts
      .map((text) => text && this.element('p', text, text.includes('\n') ? 'lines' : 'text', language))
      .join('');
  }

  entries(entries: Entry[]): string {
    const lines = entries.map(([label, text]) => this.element('dt', label) + this.element('dd', text));
    return lines.length > 0 ? `<dl>\n${lines.join('')}</dl>` : '';
  }

  photos(photos: Photo[] = []): string {
    const figures = photos.map(({ id, caption, layout = 'wide' }) => {
      const path = this.#photoPaths.get(id);
      const image = `<img src="${path}" alt="${escaped(caption || bookWords(this.#language).photo.alone)}"/>`;
      return path && `<figure class="${layout}">${image}${caption && this.element('figcaption', caption)}</figure>\n`;
    });
    return figures.join('');
  }

  /** Not an `aside`, which some readers hide as a footnote. */
  voices(voices: OtherVoice[] = [], heading = 'h3'): string {
    const quoted = voices.map((voice) => {
      const links = this.#links(voice.listenUrl ? [voice.listenUrl] : []);
      return `<blockquote>${this.element(heading, bookWords(this.#language).remembers(voice.name))}${this.paragraphs(paragraphsOf(voice))}${links}</blockquote>\n`;
    });
    return quoted.join('');
  }

  story(story: Story, anchor: string, isFirst: boolean): string {
    const opening = story.title ? this.element('h2', story.title, undefined, story.language) : isFirst ? '' : '<hr/>';
    const after =
      this.#links(listenUrlsOf(story)) +
      this.photos(story.photos) +
      this.#translation(story.translation) +
      this.voices(story.voices);
    return `<div id="${anchor}">\n${opening}${this.#told(story.paragraphs)}${after}</div>\n`;
  }

  #told(paragraphs: Pick<Paragraph, 'kind' | 'text' | 'language'>[]): string {
    const told = paragraphs.map(({ kind, text, language }) =>
      kind === 'lead-in' ? this.element('p', text, 'lead-in', language) : this.paragraphs([text], language),
    );
    return told.join('');
  }

  #translation(translation?: Translation): string {
    if (!translation) return '';
    const { title, language, paragraphs } = translation;
    const label = this.element('h3', labelOf(translation), undefined, hasBookWords(language) ? language : 'en');
    return `<div class="translation">${label}${title ? this.element('p', title, 'lead-in', language) : ''}${this.#told(paragraphs)}</div>\n`;
  }

  #links(urls: string[]): string {
    const links = urls.map((url, index) => {
      const invitation = bookWords(this.#language).hear(index + 1);
      return `<p class="listen">${link(url, hasBookWords(this.#language) ? invitation : url)}</p>\n`;
    });
    return links.join('');
  }
}

export const link = (href: string, text: string): string => `<a href="${escaped(href)}">${escaped(text)}</a>`;
