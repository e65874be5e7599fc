const SPEECH = /^(?:-{1,2}|[–—]) ?(?=[\p{Lu}¿¡"«])/gmu;
/** "-dijo mi madre-" or "-dijo." The word of a compound has no space before its hyphen. */
const ASIDE = /(?<= )[-–](?=\p{L})((?:[^-–—\n]|-(?=[\p{L}\p{N}])){1,300}?)(?:[-–](?![\p{L}\p{N}-])|$)/gmu;
const OPENING_QUOTE = /(?<=[¿¡])"|(?<=[—–]|--)"(?=[¿¡])/g;

/** A long dash opens speech and encloses the teller's asides, and a quotation may open beside ¿ or ¡. */
export function spanishMarks(text: string): string {
  return text
    .replace(SPEECH, '—')
    .replace(ASIDE, (whole, aside: string) => `—${aside}${whole.length > aside.length + 1 ? '—' : ''}`)
    .replace(OPENING_QUOTE, '«');
}
