import { create, type Font } from 'fontkit';
import { type PDFContext, type PDFRef, PDFString } from 'pdf-lib';
import { EM, type Glyph, type Run } from '../type/face';
import { compressed } from './compressed';

interface Character {
  code: string;
  glyphId: number;
  text: string;
  width: number;
}

/** Codes have two bytes. Past this many, only new glyphs get one, not new meanings of the missing-character box. */
const MOST_MEANINGS = 60_000;
const MOST_IN_CMAP_BLOCK = 100;
/** For a glyph that is only part of a letter, since every code must stand for something. */
const WORD_JOINER = '\u2060';
const FLAGS = { serif: 2, symbolic: 4, italic: 64 };

const hex = (value: number): string => value.toString(16).padStart(4, '0');
const utf16Hex = (text: string): string => text.replace(/[\s\S]/g, (unit) => hex(unit.charCodeAt(0)));

function unicodeMap(characters: Character[]): string {
  const lines = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <0000> <ffff> endcodespacerange',
  ];
  for (let start = 0; start < characters.length; start += MOST_IN_CMAP_BLOCK) {
    const block = characters.slice(start, start + MOST_IN_CMAP_BLOCK);
    const pairs = block.map(({ code, text }) => `<${code}> <${utf16Hex(text || WORD_JOINER)}>`);
    lines.push(`${block.length} beginbfchar`, ...pairs, 'endbfchar');
  }
  return [...lines, 'endcmap CMapName currentdict /CMap defineresource pop end end'].join('\n');
}

/** Six capitals that differ between subsets, so that a program merging two books keeps their fonts apart. */
function subsetTag(characters: Character[]): string {
  const hash = characters.reduce((sum, { glyphId }) => (sum * 31 + glyphId) % 26 ** 6, 0);
  return [0, 1, 2, 3, 4, 5].map((place) => String.fromCharCode(65 + (Math.floor(hash / 26 ** place) % 26))).join('');
}

/**
 * The glyphs of one font that a book uses. Each pairing of glyph and text has its own code,
 * so ligatures, small capitals and missing characters all copy as what the author wrote.
 */
export class EmbeddedFont {
  readonly #font: Font;
  readonly #characters: Character[] = [];
  readonly #byGlyph = new Map<number, Map<string, Character>>();
  #space?: Character;

  constructor(file: ArrayBuffer) {
    const font = create(new Uint8Array(file));
    if (font.type !== 'TTF' && font.type !== 'WOFF')
      throw new Error(`A book's font must be a TrueType file, not ${font.type}.`);
    this.#font = font;
  }

  get isUsed(): boolean {
    return this.#characters.length > 0;
  }

  /** The run as elements of a TJ array. */
  encode(run: Run, size: number): string {
    if (run.drawn?.by === this) return run.drawn.as;
    const parts = ['<'];
    for (const glyph of run.glyphs) {
      const { code, width } = this.#characterFor(glyph);
      const back = width + glyph.dx - glyph.advance;
      if (glyph.dy) parts.push(`>]TJ ${((glyph.dy * size) / 1000).toFixed(2)} Ts[<`);
      if (glyph.dx) parts.push(`>${-glyph.dx}<`);
      parts.push(code);
      if (back) parts.push(`>${back}<`);
      if (glyph.dy) parts.push('>]TJ 0 Ts[<');
    }
    const encoded = `${parts.join('')}>`;
    // A raised accent is the one thing measured in points, so it cannot be reused at another size.
    if (run.glyphs.every(({ dy }) => dy === 0)) run.drawn = { by: this, as: encoded };
    return encoded;
  }

  /** A real space, for searching and copying, with its natural width. */
  space(): Character {
    this.#space ??= this.#characterFor({ id: this.#font.glyphForCodePoint(0x20).id, text: ' ' });
    return this.#space;
  }

  #scaled = (units: number): number => Math.round((units * EM) / this.#font.unitsPerEm);

  #characterFor({ id, text }: Pick<Glyph, 'id' | 'text'>): Character {
    const meanings = this.#byGlyph.get(id) ?? new Map<string, Character>();
    const known = meanings.get(text);
    if (known) return known;
    if (this.#characters.length >= MOST_MEANINGS && text !== '\ufffd') {
      return this.#characterFor({ id, text: '\ufffd' });
    }
    const width = this.#scaled(this.#font.getGlyph(id).advanceWidth);
    const character = { code: hex(this.#characters.length + 1), glyphId: id, text, width };
    this.#characters.push(character);
    this.#byGlyph.set(id, meanings.set(text, character));
    return character;
  }

  embed(context: PDFContext): PDFRef {
    const font = this.#font;
    const characters = this.#characters;
    const subset = font.createSubset();
    const glyphMap = new DataView(new ArrayBuffer(2 * (characters.length + 1)));
    for (const [index, { glyphId }] of characters.entries()) {
      glyphMap.setUint16(2 * (index + 1), subset.includeGlyph(glyphId));
    }
    const file = subset.encode();
    const name = `${subsetTag(characters)}+${font.postscriptName}`;
    const descriptor = context.obj({
      Type: 'FontDescriptor',
      FontName: name,
      Flags: FLAGS.serif | FLAGS.symbolic | (font.italicAngle ? FLAGS.italic : 0),
      FontBBox: [font.bbox.minX, font.bbox.minY, font.bbox.maxX, font.bbox.maxY].map(this.#scaled),
      ItalicAngle: font.italicAngle,
      Ascent: this.#scaled(font.ascent),
      Descent: this.#scaled(font.descent),
      CapHeight: this.#scaled(font.capHeight),
      StemV: 80,
      FontFile2: compressed(context, file, { Length1: file.length }),
    });
    const glyphs = context.obj({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont: name,
      CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Identity'), Supplement: 0 },
      FontDescriptor: context.register(descriptor),
      W: [1, characters.map(({ width }) => width)],
      CIDToGIDMap: compressed(context, new Uint8Array(glyphMap.buffer)),
    });
    return context.register(
      context.obj({
        Type: 'Font',
        Subtype: 'Type0',
        BaseFont: name,
        Encoding: 'Identity-H',
        DescendantFonts: [context.register(glyphs)],
        ToUnicode: compressed(context, unicodeMap(characters)),
      }),
    );
  }
}
