import { bookWords } from '../../../../schema/book-words/words';
import { type OtherVoice, paragraphsOf } from '../../../../schema/other-voices';
import { COLORS, conventionsOf } from '../../typography';
import type { Faces } from '../type/face';
import { type Design, textWidth } from './design';
import { listeningRow } from './listening';
import { type BoxItem, gap, type Row } from './page';
import { followedBy, keptWithNext, paragraphSetter } from './paragraph';

const INSET_EMS = 1.6;
const RULE_WIDTH = 1.2;
/** Each row's piece of the rule runs a little into the next, or a screen shows the seams. */
const RULE_OVERLAP = 0.3;

export function* ruled(rows: Iterable<Row>, rule: Pick<BoxItem, 'x' | 'width' | 'color'>): Generator<Row> {
  for (const row of rows)
    yield { ...row, items: [{ kind: 'box', ...rule, y: 0, height: row.height + RULE_OVERLAP }, ...row.items] };
}

/** A relative's words, under their name. A rule runs beside every line, so that on no page can they pass for hers. */
export function voiceSetter(language: string, design: Design, faces: Faces): (voice: OtherVoice) => Generator<Row> {
  const { size, leading } = design;
  const invitation = conventionsOf(language).listen;
  const left = size * INSET_EMS;
  const style = { leading, left, width: textWidth(design.geometry) - left, align: 'left' } as const;
  const setName = paragraphSetter({ ...style, size, face: faces.smallCaps, color: COLORS.oxblood });
  const setText = paragraphSetter({ ...style, size: size * 0.95, face: faces.roman, color: COLORS.ink });

  function* words(voice: OtherVoice): Generator<Row> {
    yield* keptWithNext(setName(bookWords(language).remembers(voice.name)));
    for (const [index, text] of paragraphsOf(voice).entries()) yield* setText(text, { indent: index > 0 ? size : 0 });
  }

  return function* set(voice) {
    const code = voice.listenUrl && listeningRow([voice.listenUrl], invitation, design, faces);
    yield gap(leading);
    yield* ruled(code ? followedBy(words(voice), code) : words(voice), {
      x: size / 2,
      width: RULE_WIDTH,
      color: COLORS.gilt,
    });
  };
}
