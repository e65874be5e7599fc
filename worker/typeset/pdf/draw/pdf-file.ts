import { Buffer } from 'node:buffer';
import { PDFDocument, PDFHexString, PDFName, type PDFRef, PDFString } from 'pdf-lib';
import type { Book } from '../../../../schema/book';
import type { Geometry } from '../layout/design';
import type { ChapterStart, LinkItem, Page } from '../layout/page';
import { compressed } from './compressed';
import { EmbeddedFont } from './embedded-font';
import { type Fonts, pageContent } from './page-content';
import { flattened, type JpegSource, serialized } from './serialized';

/** Drawn pages, in reading order. */
export interface Binding {
  cover: PDFRef[];
  front: PDFRef[];
  body: PDFRef[];
  chapters: ChapterStart[];
}

const LONGEST_LABEL = 1000;
const label = (text: string): string => text.slice(0, LONGEST_LABEL).toWellFormed();

/** Takes pages in any order, compressing each as it comes, and binds them at the end. */
export class PdfFile {
  readonly #document: PDFDocument;
  readonly #geometry: Geometry;
  readonly #fonts: Fonts;
  readonly #fontList: PDFRef;
  readonly #photos = new Map<string, PDFRef>();
  readonly #links = new Map<PDFRef, LinkItem>();

  static async create(geometry: Geometry, fontFiles: Record<string, ArrayBuffer>): Promise<PdfFile> {
    const fonts = Object.fromEntries(Object.entries(fontFiles).map(([name, file]) => [name, new EmbeddedFont(file)]));
    return new PdfFile(await PDFDocument.create(), geometry, fonts);
  }

  private constructor(document: PDFDocument, geometry: Geometry, fonts: Fonts) {
    this.#document = document;
    this.#geometry = geometry;
    this.#fonts = fonts;
    this.#fontList = document.context.nextRef();
  }

  draw({ items }: Page): PDFRef {
    const { context, catalog } = this.#document;
    const { width, height, bleed = 0 } = this.#geometry;
    const photos: Record<string, PDFRef> = {};
    const content = pageContent(items, height, this.#fonts, (id) => {
      const ref = this.#photos.get(id) ?? context.nextRef();
      this.#photos.set(id, ref);
      photos[`Photo${ref.objectNumber}`] = ref;
      return `Photo${ref.objectNumber}`;
    });
    const links = items.filter((item) => item.kind === 'link').map((link) => [context.nextRef(), link] as const);
    for (const [ref, link] of links) this.#links.set(ref, link);
    const paper = [0, 0, width + 2 * bleed, height + 2 * bleed];
    const entries = context.obj({
      Type: 'Page',
      Parent: catalog.get(PDFName.of('Pages')),
      MediaBox: paper,
      ...(bleed > 0 && { BleedBox: paper, TrimBox: [bleed, bleed, bleed + width, bleed + height] }),
      Resources: { Font: this.#fontList, XObject: photos },
      ...(links.length > 0 && { Annots: links.map(([ref]) => ref) }),
      Contents: compressed(context, bleed > 0 ? `1 0 0 1 ${bleed} ${bleed} cm\n${content}` : content),
    });
    return context.register(flattened(entries));
  }

  /** The file a part at a time. A photo is fetched only when its turn comes. */
  chunks(book: Book, binding: Binding, jpegOf: JpegSource): AsyncGenerator<Uint8Array> {
    const document = this.#document;
    // pdf-lib's addPage walks all the earlier pages each time.
    const tree = document.catalog.Pages();
    for (const page of [...binding.cover, ...binding.front, ...binding.body]) tree.pushLeafNode(page);

    this.#embedFonts();
    this.#addLinks(binding);
    this.#addBookmarks(binding);
    this.#addPageLabels(binding);
    document.setTitle(label(book.title), { showInWindowTitleBar: true });
    document.setAuthor(label(book.authorName));
    document.setCreator('Reminis');
    document.setLanguage(book.language.replace(/[^a-z0-9-]/gi, ''));
    return serialized(document.context, this.#photos, jpegOf);
  }

  #embedFonts(): void {
    const { context } = this.#document;
    const used = Object.entries(this.#fonts).filter(([, font]) => font.isUsed);
    const fonts = Object.fromEntries(used.map(([name, font]) => [name, font.embed(context)]));
    context.assign(this.#fontList, context.obj(fonts));
  }

  #addLinks({ body }: Binding): void {
    const { context } = this.#document;
    for (const [ref, link] of this.#links) {
      const top = this.#geometry.height - link.y;
      const annotation = context.obj({
        Type: 'Annot',
        Subtype: 'Link',
        Rect: [link.x, top - link.height, link.x + link.width, top],
        Border: [0, 0, 0],
        ...(typeof link.to === 'number'
          ? { Dest: [body[link.to - 1], 'Fit'] }
          : { A: { S: 'URI', URI: PDFHexString.of(Buffer.from(link.to).toString('hex')) } }),
      });
      context.assign(ref, annotation);
    }
  }

  #addBookmarks({ body, chapters }: Binding): void {
    if (chapters.length === 0) return;
    const { context, catalog } = this.#document;
    const root = context.nextRef();
    const marks = chapters.map((chapter) => ({ ...chapter, ref: context.nextRef() }));
    for (const [index, { title, folio, ref }] of marks.entries()) {
      const mark = context.obj({
        Title: PDFHexString.fromText(label(title)),
        Parent: root,
        Prev: marks[index - 1]?.ref,
        Next: marks[index + 1]?.ref,
        Dest: [body[folio - 1], 'Fit'],
      });
      context.assign(ref, mark);
    }
    const outlines = { Type: 'Outlines', First: marks[0]?.ref, Last: marks.at(-1)?.ref, Count: marks.length };
    context.assign(root, context.obj(outlines));
    catalog.set(PDFName.of('Outlines'), root);
  }

  /** So that a reader's "go to page" agrees with the printed numbers. */
  #addPageLabels({ cover, front, body }: Binding): void {
    const { context, catalog } = this.#document;
    const ranges = [
      ...(cover.length > 0 ? [0, { P: PDFString.of('Cover '), S: 'D' }] : []),
      ...[cover.length, { S: 'r' }],
      ...(body.length > 0 ? [cover.length + front.length, { S: 'D' }] : []),
    ];
    catalog.set(PDFName.of('PageLabels'), context.obj({ Nums: ranges }));
  }
}
