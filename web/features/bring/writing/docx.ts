import mammoth from 'mammoth';
import { openArchive } from './archive';
import { type Block, noteMark, tableRow } from './blocks';

/** As much of mammoth's tree as we read. Its HTML is not sanitized, so none is made. */
interface Part {
  type: string;
  children?: Part[];
  value?: string;
  styleId?: string | null;
  styleName?: string | null;
  isBold?: boolean;
  checked?: boolean;
  numbering?: Level | null;
  contentType?: string;
  readAsArrayBuffer?(): Promise<ArrayBuffer>;
}
interface Level {
  isOrdered: boolean;
  level: string;
}
interface Tree extends Part {
  notes: { resolve(reference: Part): { body: Part[] } | null };
}

const BODY = 'word/document.xml';
/** Mammoth drops whatever is inside these: a caption's number, a date, the words in an oval. */
const SKIPPED_WRAPPERS = /<\/?(?:w:fldSimple|v:oval)\b[^>]*>/g;
const MARKS: Record<string, string> = { tab: ' ', break: '\n' };

async function treeOf(file: File): Promise<Tree> {
  let arrayBuffer = await file.arrayBuffer();
  const zip = await openArchive(arrayBuffer);
  const xml = (await zip.file(BODY)?.async('string')) ?? '';
  const bare = xml.replace(SKIPPED_WRAPPERS, '');
  if (bare.length < xml.length) arrayBuffer = await zip.file(BODY, bare).generateAsync({ type: 'arraybuffer' });
  return new Promise((resolve, reject) => {
    const transformDocument = (tree: Tree): Tree => {
      resolve(tree);
      return { ...tree, children: [] };
    };
    mammoth.convertToHtml({ arrayBuffer }, { transformDocument, includeEmbeddedStyleMap: false }).catch(reject);
  });
}

async function picturesIn(tree: Tree): Promise<Map<Part, Blob>> {
  const images = (part: Part): Part[] => (part.type === 'image' ? [part] : (part.children?.flatMap(images) ?? []));
  const pictures = new Map<Part, Blob>();
  for (const image of images(tree)) {
    // A picture that is only linked to is not in the file.
    const bytes = await image.readAsArrayBuffer?.().catch(() => null);
    if (bytes) pictures.set(image, new Blob([bytes], { type: image.contentType ?? '' }));
  }
  return pictures;
}

/** Gives each list item its bullet or number. Mammoth does not say where a list starts again, so one ends at the paragraph after it. */
function listMarker(): (level?: Level | null) => string {
  const counts = new Map<Level, number>();
  let inRow = 0;
  return (level) => {
    // Single items with paragraphs between them, like numbered questions, count on.
    if (!level && inRow > 1) counts.clear();
    inRow = level ? inRow + 1 : 0;
    if (!level) return '';
    for (const other of counts.keys()) if (other.level > level.level) counts.delete(other);
    counts.set(level, (counts.get(level) ?? 0) + 1);
    return level.isOrdered ? `${counts.get(level)}. ` : '• ';
  };
}

export async function readBlocks(file: File): Promise<Block[]> {
  const tree = await treeOf(file);
  const marker = listMarker();
  const pictures = await picturesIn(tree);
  let noteCount = 0;

  function paragraph(part: Part, isNote: boolean): Block[] {
    const style = part.styleName ?? part.styleId ?? '';
    // Word's own table of contents only repeats the headings, with page numbers.
    if (/^(?:toc|tdc|contents) ?(?:\d|heading)/i.test(style)) return [];
    const block = { text: '', isBold: true, notes: [] as string[], pictures: [] as Blob[] };
    const visit = (inner: Part, isBold: boolean): void => {
      block.text += inner.value ?? MARKS[inner.type] ?? '';
      if (!isBold && inner.value?.trim()) block.isBold = false;
      if (inner.type === 'checkbox') block.text += inner.checked ? '☒' : '☐';
      const note = inner.type === 'noteReference' && !isNote && tree.notes.resolve(inner);
      if (note) {
        const [mark, said] = [noteMark(++noteCount), blocksOf(note.body, true)];
        block.text += mark;
        block.notes.push(`${mark} ${said.map(({ text }) => text).join('\n')}`);
      }
      const picture = pictures.get(inner);
      if (picture) block.pictures.push(picture);
      for (const child of inner.children ?? []) visit(child, isBold || !!inner.isBold || inner.styleName === 'Strong');
    };
    visit(part, false);
    if (!block.text.trim() && block.pictures.length === 0) return [];
    if (/^(?:heading ?\d|title$|t[ií]?tulo ?\d?$)/i.test(style)) return [{ ...block, kind: 'heading' }];
    if (/^caption$/i.test(style)) return [{ ...block, kind: 'caption' }];
    const mark = isNote ? '' : marker(part.numbering);
    return [{ ...block, kind: mark ? 'item' : 'paragraph', text: mark + block.text }];
  }

  function blocksOf(parts: Part[] = [], isNote = false): Block[] {
    return parts.flatMap((part) => {
      if (part.type === 'tableRow') return tableRow((part.children ?? []).map((cell) => blocksOf([cell], isNote)));
      return part.type === 'table' || part.type === 'tableCell'
        ? blocksOf(part.children, isNote)
        : paragraph(part, isNote);
    });
  }

  return blocksOf(tree.children);
}
