import { matchWords, tokensOf } from '../../../schema/word-match.ts';

const UNITS = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const inWords = (n) => (n < 20 ? UNITS[n] : `${TENS[Math.floor(n / 10) - 2]} ${n % 10 ? UNITS[n % 10] : ''}`);

/** Lower case, without punctuation or fillers, and with small numbers in words. The same for every text. */
export function plainWords(text) {
  const spelled = text.toLowerCase().replace(/\b\d\d?\b/g, (digits) => inWords(Number(digits)));
  return (spelled.replace(/['’]/g, '').match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => !/^(uh|um|er)$/.test(word));
}

/** Words substituted, dropped and added. */
export function wordErrors(said, written) {
  const found = plainWords(written);
  let row = [0, ...found.map((_, at) => at + 1)];
  for (const word of plainWords(said)) {
    const above = row;
    row = [above[0] + 1];
    for (const [at, other] of found.entries()) {
      row.push(Math.min(above[at] + Number(word !== other), above[at + 1] + 1, row[at] + 1));
    }
  }
  return row.at(-1);
}

/** Each pause's kind, and whether the book ends a sentence between the nearest words on either side that it got right. */
export function judgePauses(parts, book) {
  const written = tokensOf(book);
  const matches = [...matchWords(tokensOf(parts.map(({ text }) => text).join(' ')), written)];
  let place = 0;
  return parts.slice(0, -1).flatMap(({ text, kind }) => {
    place += tokensOf(text).length;
    const from = matches.findLast(([said]) => said < place)?.[1] ?? 0;
    const to = matches.find(([said]) => said >= place)?.[1];
    return kind ? { kind, ended: written.slice(from, to).some((word) => /[.?!]\W*$/.test(word.text)) } : [];
  });
}

/** The words that a speaker only ever capitalizes, and not just at the start of a sentence. */
export function namesIn(text) {
  const capitalized = new Set(text.match(/(?<=[\p{Ll},] )\p{Lu}\p{Ll}{3,}(?![\p{L}])/gu));
  return [...capitalized].filter((name) => !new RegExp(`\\b${name.toLowerCase()}\\b`).test(text));
}

export function countNames(names, said, written) {
  const times = (name, text) => text.match(new RegExp(`\\b${name}\\b`, 'gi'))?.length ?? 0;
  const total = (count) => names.reduce((sum, name) => sum + count(name), 0);
  return {
    of: total((name) => times(name, said)),
    count: total((name) => Math.min(times(name, said), times(name, written))),
  };
}
