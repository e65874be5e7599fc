// A PDF has only lines in places. This finds her paragraphs in them again.
import { withPlainMarks } from '../../../../schema/lines';
import { type Block, noteMark } from './blocks';
import { ANSWERED, ASKED } from './headings';
import { lineJoiner } from './pdf-hyphens';
import { commonest, type Line, type Page, type Type } from './pdf-lines';
import { withoutMargins } from './pdf-margins';

const ITEM = /^(?:•|\d{1,2}[.)] )/;
const NOTE = /^(?:\[(\d{1,3})\]|(\d{1,3})\.?(?= |\p{Lu})) ?/u;
/** Its number is set hard against its first word. */
const ENDNOTE = /^(?:\d{1,3}|[ivx]{1,4})(?=\p{Lu})/gmu;
const SENTENCE_END = /[.!?:…]["'”’)]*(?:\[\d+\])?$/;
const SMALL_LETTER = /^\p{Ll}/u;
/** A line with fewer letters than this was ended on purpose, even if it is the widest there is. */
const FULL_LENGTH = 30;
/** A heading is at least this much larger than the text. */
const LARGE = 1.15;

type Join = ReturnType<typeof lineJoiner>;

function measure(pages: Page[]): Type {
  const size =
    commonest(pages.flatMap(({ lines }) => lines.map((line): [number, number] => [line.size, line.text.length]))) ?? 12;
  const steps = pages.flatMap(({ lines }) =>
    lines.flatMap((line, at): [number, number][] => {
      const step = Math.round((lines[at + 1]?.y ?? 0) - line.y);
      return line.size === size && step > 0 ? [[step, SENTENCE_END.test(line.text) ? 0.01 : 1]] : [];
    }),
  );
  const pitch = commonest(steps) ?? 0;
  return { size, pitch: pitch > 0 && pitch < 2.6 * size ? pitch : 1.2 * size };
}

/** Takes the small print from the foot of a page, so that a paragraph can run on past it. */
function footnotes(lines: Line[], size: number, join: Join): { lines: Line[]; notes: string[] } {
  const lastOfText = lines.findLastIndex((line) => line.size > 0.93 * size);
  const first = lines.findIndex((line, at) => at > lastOfText && NOTE.test(line.text));
  if (lastOfText < 0 || first < 0) return { lines, notes: [] };
  const notes: string[] = [];
  for (const { text } of lines.slice(first)) {
    const [mark, raised, plain] = NOTE.exec(text) ?? [];
    const isNew =
      notes.length === 0 || lines.slice(0, first).some((line) => line.text.includes(noteMark(raised ?? plain ?? '')));
    notes.push(
      mark && isNew
        ? `${noteMark(raised ?? plain ?? '')} ${text.slice(mark.length)}`
        : join(notes.pop() ?? '', text) + text,
    );
  }
  return { lines: lines.slice(0, first), notes };
}

interface Placed extends Line {
  page: number;
  /** From the left edge of the text, and to its right edge. */
  indent: number;
  room: number;
}

/** Left and right pages may have different margins. */
function placed(pages: Page[]): Placed[][] {
  const edges = [0, 1].map((side) => {
    const lines = pages.filter((_, at) => at % 2 === side || pages.length < 6).flatMap((page) => page.lines);
    const rights = lines.map(({ right }) => right).sort((one, other) => other - one);
    const left = commonest(lines.map((line) => [Math.round(line.left), line.text.length])) ?? 0;
    return { left, right: rights[Math.floor(rights.length / 50)] ?? 0 };
  });
  return pages.map(({ lines }, page) => {
    const { left = 0, right = 0 } = edges[page % 2] ?? {};
    return lines.map((line) => ({ ...line, page, indent: line.left - left, room: right - line.right }));
  });
}

/** Whether a line ended only because the next word would not fit. */
function isWrapped(line: Placed, next: Placed): boolean {
  const runsOn = SMALL_LETTER.test(next.text);
  if (runsOn && (/\p{L}[-‐\u00ad]$/u.test(line.text) || line.text.length >= 50)) return true;
  const letter = (next.right - next.left) / next.text.length;
  const word = (next.text.split(' ')[0]?.length ?? 0) + 1;
  return (runsOn || line.text.length >= FULL_LENGTH) && line.room < 1.25 * word * letter;
}

interface Paragraph {
  /** Each says whether it was wrapped from the one before. */
  lines: (Placed & { wraps?: boolean })[];
  notes: string[];
  pictures: Blob[];
}

/** How a line stands to the paragraph so far: wrapped from its last line, on a new line of it, or the start of another. */
function relation(
  { lines }: Paragraph,
  line: Placed,
  after: Placed | undefined,
  { size, pitch }: Type,
): 'wrapped' | 'new line' | 'new paragraph' {
  const before = lines.at(-1);
  if (!before) return 'new line';
  const step = line.y - before.y;
  const turns = line.page !== before.page || step < 0;
  const isSpaced = !turns && step > Math.max(1.2 * pitch, 1.5 * line.size);
  if (Math.abs(line.size - before.size) > 0.1 * size) return 'new paragraph';
  if (line.size > LARGE * size) return turns || isSpaced ? 'new paragraph' : 'wrapped';

  const text = withPlainMarks(line.text);
  const [hasEnded, runsOn] = [SENTENCE_END.test(before.text), SMALL_LETTER.test(text)];
  const isLabelled = text.startsWith('•') || (hasEnded && [ASKED, ANSWERED, ITEM].some((label) => label.test(text)));
  const wraps = !isLabelled && isWrapped(before, line);
  // A gap of several lines in the middle of a sentence holds a picture.
  if (wraps && runsOn) return isSpaced && step <= 4 * pitch ? 'new paragraph' : 'wrapped';

  const changesWeight = (hasEnded || !wraps) && !runsOn && lines.every(({ isBold }) => isBold !== line.isBold);
  const isIndented = hasEnded && line.indent > before.indent + 0.6 * size && !ITEM.test(withPlainMarks(before.text));
  if (isSpaced || changesWeight || isIndented) return 'new paragraph';
  if (wraps) return 'wrapped';
  // Short lines in a row are verse or a list. One next to wrapped prose ends a paragraph.
  return turns || before.wraps || (after && isWrapped(line, after)) ? 'new paragraph' : 'new line';
}

function paragraphsOf(pages: (Page & { notes: string[] })[], type: Type): Paragraph[] {
  let paragraph: Paragraph = { lines: [], notes: [], pictures: [] };
  const paragraphs = [paragraph];
  for (const [at, lines] of placed(pages).entries()) {
    const [notes, pictures] = [[...(pages[at]?.notes ?? [])], [...(pages[at]?.pictures ?? [])]];
    for (const [place, line] of lines.entries()) {
      const after = lines[place + 1];
      const stands = relation(paragraph, line, after, type);
      if (stands === 'new paragraph') {
        paragraph = { lines: [], notes: [], pictures: [] };
        paragraphs.push(paragraph);
      }
      paragraph.lines.push({ ...line, wraps: stands === 'wrapped' });
      while (notes[0] && line.text.includes(notes[0].split(' ')[0] ?? '')) paragraph.notes.push(...notes.splice(0, 1));
      while (after && pictures[0] && pictures[0].y < after.y)
        paragraph.pictures.push(...pictures.splice(0, 1).map(({ file }) => file));
    }
    paragraph.notes.push(...notes);
    paragraph.pictures.push(...pictures.map(({ file }) => file));
  }
  return paragraphs;
}

export function pdfBlocks(printed: Page[]): Block[] {
  const type = measure(printed);
  const whole = withoutMargins(printed, type);
  const texts = whole.flatMap(({ lines }) => lines.map(({ text }) => text));
  const join = lineJoiner(texts);
  const marks = new Set(texts.flatMap((text) => text.match(/\[\w+\]/g) ?? []));
  const pages = whole.map((page) => ({ ...page, ...footnotes(page.lines, type.size, join) }));

  return paragraphsOf(pages, type).map(({ lines, notes, pictures }) => {
    const text = lines
      .map((line, at) => (lines[at + 1]?.wraps ? join(line.text, lines[at + 1]?.text ?? '') : `${line.text}\n`))
      .join('')
      .trimEnd()
      .replace(ENDNOTE, (number) => (marks.has(noteMark(number)) ? `${noteMark(number)} ` : number));
    const isHeading = (lines[0]?.size ?? 0) > LARGE * type.size && lines.length <= 4 && /\d|../.test(text);
    const kind = isHeading ? 'heading' : ITEM.test(withPlainMarks(text)) ? 'item' : 'paragraph';
    return { kind, text, isBold: lines.every(({ isBold }) => isBold), notes, pictures };
  });
}
