import { labelOf } from '../../../../schema/book-words/words';
import type { Translation } from '../../../../schema/translations';
import { COLORS } from '../../typography';
import type { Faces } from '../type/face';
import { type Design, textWidth } from './design';
import { gap, type Row } from './page';
import { keptWithNext, paragraphSetter } from './paragraph';
import { ruled } from './voices';

const INSET_EMS = 1.2;
const RULE_WIDTH = 0.5;

/** Ragged, under its label, and with a fine rule beside every line, so that on no page can it pass for her own words. */
export function translationSetter(design: Design, faces: Faces): (translation: Translation) => Generator<Row> {
  const { size, leading } = design;
  const left = size * INSET_EMS;
  const style = { size, leading, left, width: textWidth(design.geometry) - left, align: 'left' } as const;
  const setLabel = paragraphSetter({ ...style, size: size * 0.9, face: faces.smallCaps, color: COLORS.softInk });
  const setHeading = paragraphSetter({ ...style, face: faces.italic, color: COLORS.oxblood });
  const setText = paragraphSetter({ ...style, face: faces.roman, color: COLORS.ink });

  function* words(translation: Translation): Generator<Row> {
    const { title, paragraphs } = translation;
    yield* keptWithNext(setLabel(labelOf(translation)));
    if (title) yield* keptWithNext(setHeading(title));
    for (const [index, { kind, text }] of paragraphs.entries()) {
      const indent = paragraphs[index - 1]?.kind === 'text' ? size : 0;
      yield* kind === 'lead-in' ? keptWithNext(setHeading(text)) : setText(text, { indent });
    }
  }

  return function* set(translation) {
    yield gap(leading);
    yield* ruled(words(translation), { x: 0, width: RULE_WIDTH, color: COLORS.softInk });
  };
}
