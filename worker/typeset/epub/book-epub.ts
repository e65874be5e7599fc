import { strToU8, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { type PhotoSource, photosInside } from '../../../schema/book';
import { bookWords } from '../../../schema/book-words/words';
import type { WithFonts } from '../pdf/type/fallbacks';
import { typographicBook } from '../typography';
import { coverPng } from './cover';
import { COVER_PATH, documentsOf } from './documents';
import { Markup, STYLE_PATH } from './markup';
import {
  CONTAINER,
  FOLDER,
  type Issue,
  NAV_PATH,
  NCX_PATH,
  navBody,
  ncxXml,
  PACKAGE_PATH,
  packageXml,
} from './package';
import { STYLE } from './style';

type Options = Issue & { photos?: PhotoSource };

/** Text is compressed. Bytes are stored as they are. */
type Entry = [name: string, content: string | Uint8Array];

async function* entriesOf(manuscript: WithFonts, { photos, ...issue }: Options): AsyncGenerator<Entry> {
  const polished = typographicBook(manuscript);
  const book = { ...polished, title: polished.title || bookWords(polished.language).title };
  yield ['mimetype', strToU8('application/epub+zip')];
  yield ['META-INF/container.xml', CONTAINER];
  yield [FOLDER + COVER_PATH, await coverPng(book, photos)];

  // Photos go before the text, so that it never points to one that has gone.
  const photoPaths = new Map<string, string>();
  for (const id of new Set(photosInside(book).map((photo) => photo.id))) {
    const [jpeg, path] = [await photos?.(id, 'medium'), `photos/${photoPaths.size + 1}.jpg`];
    if (!jpeg) continue;
    photoPaths.set(id, path);
    yield [FOLDER + path, jpeg];
  }

  const markup = new Markup(book.language, photoPaths);
  const documents = documentsOf(book, markup);
  for (const { href, title, body } of documents) yield [FOLDER + href, markup.document(title, body())];
  yield [FOLDER + STYLE_PATH, STYLE];
  yield [FOLDER + NAV_PATH, markup.document(book.title, navBody(book, documents))];
  yield [FOLDER + NCX_PATH, ncxXml(book, issue, documents)];
  yield [FOLDER + PACKAGE_PATH, packageXml(book, issue, documents, photoPaths)];
}

/** The file, a part at a time. Only its cover needs the book's fonts. */
export async function* bookEpub(book: WithFonts, options: Options): AsyncGenerator<Uint8Array> {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for await (const [name, content] of entriesOf(book, options)) {
    const isText = typeof content === 'string';
    const entry = isText ? new ZipDeflate(name, { level: 3 }) : new ZipPassThrough(name);
    zip.add(entry);
    entry.push(isText ? strToU8(content) : content, true);
    yield* chunks.splice(0);
  }
  zip.end();
  yield* chunks;
}
