// What tells a reader about the book: its metadata, its files and its menu.

import { type Book, photosInside } from '../../../schema/book';
import { bookWords } from '../../../schema/book-words/words';
import { conventionsOf } from '../typography';
import { escaped } from '../xml';
import { COVER_PATH, type Document, type Place } from './documents';
import { directionOf, link, STYLE_PATH, XML } from './markup';

export const FOLDER = 'EPUB/';
export const PACKAGE_PATH = 'package.opf';
export const NAV_PATH = 'nav.xhtml';
export const NCX_PATH = 'toc.ncx';
const XHTML = 'application/xhtml+xml';

export interface Issue {
  /** Readers take two files with one identifier for the same book, and may go on showing the older. */
  identifier: string;
  modified: Date;
}

export const CONTAINER = `${XML}
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="${FOLDER}${PACKAGE_PATH}" media-type="application/oebps-package+xml"/></rootfiles>
</container>`;

/** It claims that the words alone are enough only if every photo has a caption. */
function accessibilityOf(book: Book, photoPaths: Map<string, string>): [property: string, value: string][] {
  const photos = photosInside(book).filter(({ id }) => photoPaths.has(id));
  const described = photos.every(({ caption }) => caption);
  const said = bookWords(book.language).accessibility;
  const captions = described ? said.described : said.undescribed;
  const properties = {
    accessMode: ['textual', ...(photos.length > 0 ? ['visual'] : [])],
    accessModeSufficient: [described ? 'textual' : 'textual,visual'],
    accessibilityFeature: [
      ...['tableOfContents', 'structuralNavigation', 'readingOrder', 'displayTransformability'],
      ...(described ? ['alternativeText'] : []),
      ...(book.index ? ['index'] : []),
    ],
    accessibilityHazard: ['none'],
    accessibilitySummary: [photos.length > 0 ? `${said.text} ${captions}` : said.text],
  };
  return Object.entries(properties).flatMap(([name, values]) =>
    values.map((one): [string, string] => [`schema:${name}`, one]),
  );
}

const item = (id: string, href: string, type: string, properties?: string): string =>
  `<item id="${id}" href="${href}" media-type="${type}"${properties ? ` properties="${properties}"` : ''}/>`;

export function packageXml(book: Book, issue: Issue, documents: Document[], photoPaths: Map<string, string>): string {
  const properties = [
    ['dcterms:modified', issue.modified.toISOString().replace(/\.\d+/, '')],
    ...accessibilityOf(book, photoPaths),
  ];
  return `${XML}
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="identifier" xml:lang="${escaped(book.language)}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="identifier">${escaped(issue.identifier)}</dc:identifier>
<dc:title>${escaped(book.title)}</dc:title>
${book.authorName && `<dc:creator>${escaped(book.authorName)}</dc:creator>`}
<dc:language>${escaped(book.language)}</dc:language>
${properties.map(([property, value]) => `<meta property="${property}">${value}</meta>`).join('\n')}
<meta name="cover" content="cover"/>
</metadata>
<manifest>
${item('cover', COVER_PATH, 'image/png', 'cover-image')}
${item('nav', NAV_PATH, XHTML, 'nav')}
${item('ncx', NCX_PATH, 'application/x-dtbncx+xml')}
${item('style', STYLE_PATH, 'text/css')}
${documents.map(({ href }, at) => item(`document-${at}`, href, XHTML)).join('\n')}
${[...photoPaths.values()].map((path, at) => item(`photo-${at}`, path, 'image/jpeg')).join('\n')}
</manifest>
<spine toc="ncx" page-progression-direction="${directionOf(book.language)}">
${documents.map((_, at) => `<itemref idref="document-${at}"/>`).join('\n')}
</spine>
</package>`;
}

type Line = Place & { listed?: Place[] };

function listOf(lines: Line[]): string {
  const items = lines.map(({ href, title, listed = [] }) => `<li>${link(href, title)}${listOf(listed)}</li>\n`);
  return items.length > 0 ? `<ol>\n${items.join('')}</ol>` : '';
}

export function navBody({ language }: Book, documents: Document[]): string {
  const names = bookWords(language).landmarks;
  const landmarks = documents.map(
    ({ href, landmark }) => landmark && `<li><a epub:type="${landmark}" href="${href}">${names[landmark]}</a></li>`,
  );
  const contents = listOf(documents.filter(({ listed }) => listed));
  return `<nav epub:type="toc" role="doc-toc"><h1>${conventionsOf(language).contents}</h1>${contents}</nav>
<nav epub:type="landmarks" hidden="hidden"><ol>${landmarks.join('')}</ol></nav>`;
}

/** The same menu for readers from before EPUB 3, which last for years. */
export function ncxXml({ title }: Book, { identifier }: Issue, documents: Document[]): string {
  let count = 0;
  const point = ({ href, title, listed = [] }: Line): string =>
    `<navPoint id="point-${++count}"><navLabel><text>${escaped(title)}</text></navLabel><content src="${href}"/>${listed.map(point).join('')}</navPoint>\n`;
  const points = documents.filter(({ listed }) => listed).map(point);
  return `${XML}
<ncx xmlns="http://www.daisy.org/z3986/2005/ncx/" version="2005-1">
<head><meta name="dtb:uid" content="${escaped(identifier)}"/></head>
<docTitle><text>${escaped(title)}</text></docTitle>
<navMap>${points.join('')}</navMap>
</ncx>`;
}
