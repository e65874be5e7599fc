import { runsLeftward } from '../../typography';
import { inPrintedOrder } from '../type/direction';
import { EM, type Face, type Run } from '../type/face';
import type { Syllables } from '../type/syllables';
import { lineBreaks, type Measure } from './line-breaks';
import type { Row, TextItem } from './page';
import { type Piece, wordSplitter } from './pieces';

export interface Style {
  face: Face;
  size: number;
  leading: number;
  color: string;
  align: 'justify' | 'left' | 'center';
  /** From the left of the text block. */
  left?: number;
  width: number;
  /** How far the letters sit above the middle of their row. */
  rise?: number;
  syllables?: Syllables;
}

export interface Start {
  indent?: number;
  /** The face of the first few words. */
  openingFace?: Face;
}

export type Setter = (text: string, start?: Start) => Generator<Row>;

interface Line {
  pieces: Piece[];
  indent: number;
  isLast: boolean;
}

/** A long paragraph is broken a stretch at a time; the last lines of each are broken again with the next. */
const PIECES_AT_ONCE = 3000;
const LINES_BROKEN_AGAIN = 6;
/** A little wider than Literata's own, which runs words together once a line is tightened. */
const WORD_SPACE = 240;
const OPENING_CHARACTERS = 12;
/** Rather than open its spaces wider than this many, a line stays short. */
const LOOSEST_SPACE = 4;

/** The baseline that centers the letters in a row. */
export const baselineIn = (leading: number, size: number): number => leading / 2 + size * 0.3;

export const widthOf = ({ words, space, size }: Pick<TextItem, 'words' | 'space' | 'size'>): number =>
  ((words.reduce((sum, word) => sum + word.width, 0) + space * (words.length - 1)) * size) / EM;

/** Joins the pieces again, so that kerning and ligatures are those of the word as printed. */
function wordsOf(pieces: Piece[]): Run[] {
  const words: Run[] = [];
  let start = 0;
  pieces.forEach(({ face, joint, word }, index) => {
    if (joint !== 'space' && index < pieces.length - 1) return;
    if (word?.pieces === index + 1 - start) {
      words.push(word.run);
    } else {
      const text = pieces.slice(start, index + 1).reduce((sum, piece) => sum + piece.text, '');
      words.push(face.shape(joint === 'syllable' ? `${text}-` : text));
    }
    start = index + 1;
  });
  return words;
}

/** Sets paragraphs in one style, as rows that leave no line alone on a page and no word split across two. */
export function paragraphSetter(style: Style): Setter {
  const { face, size, leading, color, align } = style;
  const width = (style.width * EM) / size;
  const space = WORD_SPACE;
  const hyphen = face.shape('-').width;
  const fit = ({ justify: 'justified', left: 'ragged', center: 'balanced' } as const)[align];
  const splitWord = wordSplitter(face, width, style.syllables);

  function* linesOf(text: string, { indent = 0, openingFace }: Start): Generator<Line> {
    const measure: Measure = { width, indent: (indent * EM) / size, space, hyphen, fit };
    const splitOpening = openingFace ? wordSplitter(openingFace, width) : splitWord;
    const splitIndented = indent ? wordSplitter(face, width - measure.indent, style.syllables) : splitOpening;
    let pieces: Piece[] = [];

    function* flush(heldBack: number): Generator<Line> {
      const ends = lineBreaks(pieces, measure);
      let start = 0;
      for (const end of ends.slice(0, ends.length - heldBack)) {
        yield { pieces: pieces.slice(start, end), indent: measure.indent, isLast: end === pieces.length };
        measure.indent = 0;
        start = end;
      }
      pieces = pieces.slice(start);
    }

    for (let index = 0, end = 0; index < text.length; index = end + 1) {
      end = text.indexOf(' ', index);
      if (end < 0) end = text.length;
      const split = index === 0 ? splitIndented : index < OPENING_CHARACTERS ? splitOpening : splitWord;
      for (const piece of split(text.slice(index, end))) {
        if (pieces.length >= PIECES_AT_ONCE) yield* flush(LINES_BROKEN_AGAIN);
        pieces.push(piece);
      }
    }
    yield* flush(0);
  }

  function place({ pieces, indent, isLast }: Line, leftward: boolean): TextItem {
    const words = inPrintedOrder(wordsOf(pieces), face, leftward);
    const slack = width - indent - widthOf({ words, space, size: EM });
    const fitted = space + slack / Math.max(words.length - 1, 1);
    const fills = slack < 0 || (align === 'justify' && !isLast && fitted <= space * LOOSEST_SPACE);
    const start = leftward ? (fills ? 0 : slack) : indent;
    const x = (style.left ?? 0) + ((align === 'center' ? Math.max(slack, 0) / 2 : start) * size) / EM;
    return {
      kind: 'text',
      x,
      y: baselineIn(leading, size) - (style.rise ?? 0),
      size,
      color,
      words,
      space: fills ? fitted : space,
    };
  }

  return function* set(text, start = {}) {
    // A row is held until the next two are known, since the last but one must stay with the last.
    const held: Row[] = [];
    let count = 0;
    for (const { 0: part, index } of text.matchAll(/.+/g)) {
      const leftward = runsLeftward(part);
      for (const line of linesOf(part, index === 0 ? start : { indent: start.indent })) {
        const item = place(line, leftward);
        const splitsWord = !line.isLast && item.words.at(-1)?.text.endsWith('-') === true;
        held.push({ height: leading, items: [item], keepWithNext: count++ === 0 || splitsWord });
        const ready = held.length > 2 && held.shift();
        if (ready) yield ready;
      }
    }
    for (const [index, row] of held.entries()) row.keepWithNext = index < held.length - 1;
    yield* held;
  };
}

/** At most `most` rows, ending in an ellipsis if the text was longer. */
export function clamped(text: string, style: Style, most: number): Row[] {
  const set = paragraphSetter(style);
  const characters = [...text.slice(0, 1000).toWellFormed()];
  let rows = [...set(characters.join(''))];
  while (rows.length > most) {
    characters.length = Math.floor(characters.length * 0.9);
    rows = [...set(`${characters.join('').trimEnd()}…`)];
  }
  return rows;
}

export function* keptWithNext(rows: Iterable<Row>): Generator<Row> {
  for (const row of rows) yield { ...row, keepWithNext: true };
}

/** The rows and then one more, which never starts a page. */
export function* followedBy(rows: Iterable<Row>, closing: Row): Generator<Row> {
  let held: Row | undefined;
  for (const row of rows) {
    if (held) yield held;
    held = row;
  }
  if (held) yield { ...held, keepWithNext: true };
  yield closing;
}
