// The timeline, the family page and the index.
import { type Entry, type IndexedPerson, namesIn } from '../../../../schema/matter';
import { COLORS } from '../../typography';
import type { Faces } from '../type/face';
import { type Design, textWidth } from './design';
import { gap, type Item, type Row } from './page';
import { paragraphSetter } from './paragraph';

/** A year stands beside its line. A longer label stands above it. */
export function* entryRows(entries: Entry[], { geometry, size, leading }: Design, faces: Faces): Generator<Row> {
  const beside = entries.every(([label]) => label.length <= 4);
  const left = beside ? size * 4 : 0;
  const style = { size, leading, align: beside ? 'left' : 'center' } as const;
  const setLabel = paragraphSetter({
    ...style,
    face: faces.smallCaps,
    color: COLORS.oxblood,
    width: textWidth(geometry),
  });
  const setText = paragraphSetter({
    ...style,
    face: faces.roman,
    color: COLORS.ink,
    left,
    width: textWidth(geometry) - left,
  });
  for (const [label, text] of entries) {
    const heading = [...setLabel(label)].map((row) => ({ ...row, height: beside ? 0 : leading, keepWithNext: true }));
    yield* [...heading, ...setText(text), gap(beside ? leading / 3 : leading)];
  }
}

/** "3, 7–9". */
function asRanges(folios: number[]): string {
  return folios
    .map((folio, at) => {
      if (folios[at - 1] !== folio - 1) return `, ${folio}`;
      return folios[at + 1] === folio + 1 ? '' : `–${folio}`;
    })
    .join('');
}

/** Notes who is named on each page as it is set. */
export class PeopleIndex {
  readonly #people: IndexedPerson[];
  readonly #folios: Map<string, number[]>;

  constructor(people: IndexedPerson[] = []) {
    this.#people = people;
    this.#folios = new Map(people.map(({ word }) => [word, []]));
  }

  get isEmpty(): boolean {
    return [...this.#folios.values()].every(({ length }) => length === 0);
  }

  /** A word with a capital is never hyphenated, so each name is whole in one line. */
  note(items: Item[], folio: number): void {
    if (this.#people.length === 0) return;
    const words: string[] = [];
    for (const item of items)
      if (item.kind === 'text') for (const { text, hasCapital } of item.words) if (hasCapital) words.push(text);
    for (const name of new Set(namesIn(words.join(' ')))) this.#folios.get(name)?.push(folio);
  }

  *rows({ geometry, size, leading }: Design, faces: Faces): Generator<Row> {
    const hang = size * 1.4;
    const style = {
      face: faces.roman,
      size: size * 0.92,
      leading: leading * 0.92,
      color: COLORS.ink,
      align: 'left',
    } as const;
    const set = paragraphSetter({ ...style, left: hang, width: textWidth(geometry) - hang });
    for (const { label, word } of this.#people) {
      const folios = this.#folios.get(word) ?? [];
      if (folios.length > 0) yield* set(label + asRanges(folios), { indent: -hang });
    }
  }
}
