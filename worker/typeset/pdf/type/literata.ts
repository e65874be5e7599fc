import italic from '../../fonts/literata-italic.ttf.bin';
import regular from '../../fonts/literata-regular.ttf.bin';
import type { Face, Faces, FontName, Glyph } from './face';
import { type Fallback, OTHER_SCRIPT, shapeMixed } from './fallbacks';
import { loadFont, shaper } from './harfbuzz';
import { remember } from './remember';

/** Both have 1,000 units to the em, so their measurements need no scaling. */
const FONT_FILES: Record<FontName, ArrayBuffer> = { regular, italic };

export function fontFiles(fallbacks: Fallback[] = []): Record<string, ArrayBuffer> {
  return { ...FONT_FILES, ...Object.fromEntries(fallbacks.map(({ name, file }) => [name, file])) };
}

const MISSING_MARK = '□';
/** The ʻokina and its kin are drawn as quotation marks, since Literata gives them no room, and copy as themselves. */
const LOOK_ALIKES: Record<string, string> = { ʻ: '‘', ʼ: '’', ʽ: '‘', ʿ: '‘', ʾ: '’' };
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const OLD_STYLE_FIGURES = ['onum', 'pnum'];
const SMALL_CAPS_TRACKING = 45;

const regularFont = loadFont(regular);
const shapeRoman = shaper(regularFont, OLD_STYLE_FIGURES);
const shapeItalic = shaper(loadFont(italic), OLD_STYLE_FIGURES);
const shapeSmallCaps = shaper(regularFont, [...OLD_STYLE_FIGURES, 'smcp']);

/** The faces for one book. `missing` gathers the characters that had to be printed as a box. */
export function literata(fallbacks: Fallback[] = []): { faces: Faces; missing: Set<string> } {
  const missing = new Set<string>();

  function face(font: FontName, shapeGlyphs: (text: string) => Glyph[], tracking = 0): Face {
    const [mark] = shapeGlyphs(MISSING_MARK);
    if (!mark?.id) throw new Error(`The ${font} font has no ${MISSING_MARK} to print for a missing character.`);
    const asPrinted = (shaped: Glyph): Glyph => {
      const { text } = shaped;
      const twin = text > 'z' && LOOK_ALIKES[text];
      let glyph = twin ? { ...shaped, ...shapeGlyphs(twin)[0], text } : shaped;
      if (glyph.id === 0) {
        for (const character of text) missing.add(character);
        glyph = { ...glyph, ...mark, text };
      }
      return tracking && glyph.advance > 0 && !glyph.font ? { ...glyph, advance: glyph.advance + tracking } : glyph;
    };
    return {
      shape: remember((text) => {
        const visible = text.replace(INVISIBLE, '');
        const mixed = fallbacks.length > 0 && OTHER_SCRIPT.test(visible);
        const glyphs = (mixed ? shapeMixed(visible, fallbacks, shapeGlyphs) : shapeGlyphs(visible)).map(asPrinted);
        const width = glyphs.reduce((sum, { advance }) => sum + advance, 0);
        return { font, text, glyphs, width, mixed, hasCapital: text !== text.toLowerCase(), drawn: undefined };
      }),
    };
  }

  const faces = {
    roman: face('regular', shapeRoman),
    italic: face('italic', shapeItalic),
    smallCaps: face('regular', shapeSmallCaps, SMALL_CAPS_TRACKING),
  };
  return { faces, missing };
}
