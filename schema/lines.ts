// Which line breaks she meant.

/** No program wraps text narrower than this, and little verse is wider. */
const WRAPPED_WIDTH = 50;
/** Word's bullets paste as letters of a private alphabet, and print as boxes. */
const BULLET = /^[•●○◦▪▫■□◆◇►▶➢➤✓✔❖·\uf000-\uf0ff] ?/gmu;
const ITEM = /^(?:[-–*•●○◦▪■►➢✓·\uf000-\uf0ff]|\d{1,2}[.)] |\p{L}\) )/u;
const SMALL_LETTER = /^\p{Ll}/u;

function joinWrapped(lines: string[]): string[] {
  const ends = lines.slice(0, -1);
  const runsOn = (line: string, at: number): boolean => SMALL_LETTER.test(lines[at + 1] ?? '') && !line.endsWith(':');
  const isLong = (line: string): boolean => line.length >= WRAPPED_WIDTH;
  // Verse begins each line with a capital, and wrapped prose hardly ever does.
  const isWrapped = ends.some((line, at) => isLong(line) && runsOn(line, at));
  const joined: string[] = [];
  for (const [at, line] of lines.entries()) {
    const before = lines[at - 1] ?? '';
    const isStray =
      lines.length === 2 && (runsOn(before, 0) || (isLong(before) && /[\p{L},]$/u.test(before) && !isLong(line)));
    const joins = at > 0 && !ITEM.test(line) && (isStray || (isWrapped && isLong(before)));
    joined.push(joins ? `${joined.pop()} ${line}` : line);
  }
  return joined;
}

/** Joins hard-wrapped prose. Done again, it changes nothing more. */
export function unwrapped(lines: string[]): string[] {
  const joined = joinWrapped(lines);
  return joined.length < lines.length ? unwrapped(joined) : joined;
}

/** With one kind of bullet, and without the mark that a tablet leaves where a picture or a dictation was. */
export function withPlainMarks(text: string): string {
  return /[\u00b7\u2022-\uffff]/.test(text) ? text.replace(BULLET, '• ').replace(/ ?\ufffc+/g, '') : text;
}
