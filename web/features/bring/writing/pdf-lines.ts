/** A printed line, in points from the page's top left corner. `y` is its baseline. */
export interface Line {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  isBold: boolean;
}

export interface Page {
  lines: Line[];
  pictures: { file: Blob; y: number }[];
}

/** The size of the text, and the distance from one of its lines to the next. */
export interface Type {
  size: number;
  pitch: number;
}

/** The value with the most weight. */
export function commonest(weighted: [value: number, weight: number][]): number | undefined {
  const totals = new Map<number, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((one, other) => other[1] - one[1])[0]?.[0];
}

/** Joins the pieces of a page, which come in reading order, into lines. A raised number is a footnote's mark. */
export function intoLines(pieces: Line[], markNote: (number: string) => string): Line[] {
  const rows: Line[][] = [];
  for (const piece of pieces) {
    const row = rows.at(-1);
    const first = row?.[0];
    if (first && (!piece.text.trim() || Math.abs(piece.y - first.y) < 0.6 * Math.max(piece.size, first.size)))
      row.push(piece);
    else if (piece.text.trim()) rows.push([piece]);
  }
  return rows.map((row) => {
    const inked = row.filter(({ text }) => text.trim());
    const size = commonest(inked.map((piece) => [piece.size, piece.text.length])) ?? 0;
    const y = inked.find((piece) => piece.size === size)?.y ?? 0;
    const texts = row.map((piece, at) => {
      const isMark =
        /^(?:\d{1,3}|[ivx]{1,4})$/.test(piece.text) && piece.size < 0.85 * size && piece.y < y - 0.15 * size;
      const before = row[at - 1] ?? piece;
      const isApart = Math.max(piece.left - before.right, before.left - piece.right) > 0.25 * size;
      return (isApart ? ' ' : '') + (isMark ? markNote(piece.text) : piece.text);
    });
    return {
      text: texts.join('').replace(/\s+/g, ' ').trim(),
      left: Math.min(...inked.map(({ left }) => left)),
      right: Math.max(...inked.map(({ right }) => right)),
      y,
      size,
      isBold: inked.every(({ isBold }) => isBold),
    };
  });
}
