import type JSZip from 'jszip';
import { cannotBring } from '../found';
import { openArchive } from './archive';
import { type Block, noteMark, tableRow } from './blocks';
import { DAMAGED, LOCKED } from './refusals';

/** Comments, deleted text, the generated table of contents, and descriptions meant for screen readers. */
const LEFT_OUT = /^(?:office:annotation|text:tracked-changes|text:table-of-content|text:number|svg:title|svg:desc)$/;
const MARKS: Record<string, string> = { 'text:s': ' ', 'text:tab': ' ', 'text:line-break': '\n' };

const all = (within: Document | Element, tag: string): Element[] => Array.from(within.getElementsByTagName(tag));
const childrenOf = (element: Element): Element[] => Array.from(element.children);

async function parse(zip: JSZip, name: string): Promise<Document> {
  const xml = new DOMParser().parseFromString((await zip.file(name)?.async('string')) ?? '<none/>', 'application/xml');
  if (xml.querySelector('parsererror')) throw cannotBring(DAMAGED);
  return xml;
}

async function picturesIn(zip: JSZip, content: Document): Promise<Map<Element, Blob>> {
  const pictures = new Map<Element, Blob>();
  // A second image in a frame is the same picture in another format.
  for (const image of all(content, 'draw:image').filter((one) => one.previousElementSibling?.tagName !== one.tagName)) {
    const bytes = await zip.file(image.getAttribute('xlink:href') ?? '')?.async('arraybuffer');
    if (bytes) pictures.set(image, new Blob([bytes], { type: image.getAttribute('draw:mime-type') ?? '' }));
  }
  return pictures;
}

export async function readBlocks(file: File): Promise<Block[]> {
  const zip = await openArchive(await file.arrayBuffer());
  if ((await zip.file('META-INF/manifest.xml')?.async('string'))?.includes('encryption-data'))
    throw cannotBring(LOCKED);
  const [content, shared] = [await parse(zip, 'content.xml'), await parse(zip, 'styles.xml')];
  const [body] = all(content, 'office:text');
  if (!body) throw cannotBring(DAMAGED);
  const pictures = await picturesIn(zip, content);
  const named = (tag: string): Map<string | null, Element> =>
    new Map([...all(shared, tag), ...all(content, tag)].map((style) => [style.getAttribute('style:name'), style]));
  const [styles, listStyles] = [named('style:style'), named('text:list-style')];
  const styleOf = (element: Element): Element | undefined => styles.get(element.getAttribute('text:style-name'));
  const counts = new Map<string, number>();
  let noteCount = 0;

  function paragraph(element: Element): Block[] {
    const block = { text: '', isBold: true, notes: [] as string[], pictures: [] as Blob[] };
    const boxed: Block[] = [];
    const visit = (node: Node, wasBold: boolean): void => {
      if (!(node instanceof Element)) {
        block.text += node.textContent?.replace(/\s+/g, ' ') ?? '';
        if (!wasBold && node.textContent?.trim()) block.isBold = false;
      } else if (node.tagName === 'text:note') {
        const mark = noteMark(++noteCount);
        const said = all(node, 'text:note-body').flatMap((note) => blocksOf(note));
        block.text += mark;
        block.notes.push(`${mark} ${said.map(({ text }) => text).join('\n')}`);
      } else if (node.prefix === 'draw' && node.localName !== 'a') boxed.push(...blocksOf(node));
      else if (!LEFT_OUT.test(node.tagName)) {
        block.text += MARKS[node.tagName] ?? '';
        const weight = styleOf(node)?.querySelector('text-properties')?.getAttribute('fo:font-weight');
        for (const child of Array.from(node.childNodes)) visit(child, weight ? weight === 'bold' : wasBold);
      }
    };
    visit(element, false);
    const names = [element.getAttribute('text:style-name'), styleOf(element)?.getAttribute('style:parent-style-name')];
    const isHeading =
      element.tagName === 'text:h' || names.some((name) => /^(?:Title|Heading_20_\d)$/.test(name ?? ''));
    if (names.some((name) => /^(?:Caption|Figure|Illustration)$/i.test(name ?? '')))
      return [...boxed, { ...block, kind: 'caption' }];
    return [{ ...block, kind: isHeading ? 'heading' : 'paragraph' }, ...boxed];
  }

  function list(element: Element, outer: { style: string; depth: number }): Block[] {
    const inner = { style: element.getAttribute('text:style-name') ?? outer.style, depth: outer.depth + 1 };
    const level = listStyles.get(inner.style)?.children[outer.depth];
    const key = `${inner.style} ${inner.depth}`;
    const goesOn =
      element.getAttribute('text:continue-numbering') === 'true' || element.hasAttribute('text:continue-list');
    if (!goesOn) counts.set(key, Number(level?.getAttribute('text:start-value') ?? 1) - 1);
    return childrenOf(element).flatMap((item) => {
      const [first, ...rest] = blocksOf(item, inner);
      if (first?.kind !== 'paragraph' || !first.text.trim()) return first ? [first, ...rest] : [];
      counts.set(key, Number(item.getAttribute('text:start-value') ?? (counts.get(key) ?? 0) + 1));
      const mark = level?.tagName === 'text:list-level-style-number' ? `${counts.get(key)}. ` : '• ';
      return [{ ...first, kind: 'item', text: mark + first.text }, ...rest];
    });
  }

  function blocksOf(parent: Element, within = { style: '', depth: 0 }): Block[] {
    return childrenOf(parent).flatMap((element): Block[] => {
      const { tagName } = element;
      const picture = pictures.get(element);
      if (picture) return [{ kind: 'paragraph', text: '', pictures: [picture] }];
      if (tagName === 'text:p' || tagName === 'text:h') return paragraph(element);
      if (tagName === 'text:list') return list(element, within);
      if (tagName === 'table:table-row') return tableRow(childrenOf(element).map((cell) => blocksOf(cell)));
      return LEFT_OUT.test(tagName) ? [] : blocksOf(element, within);
    });
  }

  return blocksOf(body);
}
