import { wordSet } from '../../schema/words';
import { isJoined, type Token } from './tokens';

/** A number, however it was spelled. */
export interface Figure {
  text: string;
  start: number;
  end: number;
  value: string;
  /** What it vouches for, and what would vouch for it. They differ for years: "'52" may be 1952, but 52 cows may not. */
  offers: string[];
  seeks: string[];
  /** What it counts, if that is a measure or kin. */
  unit?: string;
  /** A turn of phrase more than a fact: "one day", "at first", "the two of us". */
  idiom: boolean;
}

export interface Reading {
  value: number;
  end: number;
  last?: boolean;
  isDecade?: boolean;
}

const UNITS =
  wordSet(`year month week day hour minute mile acre pound dollar cent foot feet inch children brother sister
  son daughter boy girl men women grade oclock`);
const BEFORE_YEAR = wordSet('in of by since until till from to around about was and or no mean');

export function digits(tokens: Token[], at: number): Reading | undefined {
  const key = tokens[at]?.plain ?? '';
  if (!/^\d/.test(key)) return undefined;
  return { value: Number.parseFloat(key.replace(/,(?=\d{3})/g, '').replace(',', '.')), end: at + 1 };
}

function describe(tokens: Token[], start: number, { value, end, isDecade }: Reading): Figure {
  const words = tokens.slice(start, end);
  const text = words.map((word, index) => (index ? word.gap : '') + word.text).join('');
  const [before, gap, next] = [tokens[start - 1]?.plain ?? '', words[0]?.gap ?? '', tokens[end]];
  const counted = isJoined(next) ? next.plain.replace(/s$/, '') : '';
  const unit = gap.endsWith('$') ? 'dollar' : UNITS.has(counted) ? counted : undefined;
  const name = isDecade ? `${value}s` : `${value}`;
  const [offers, seeks] = [[name], [name]];
  if (!isDecade && !unit && value >= 1800 && value < 2100) {
    offers.push(`year ${value % 100}`);
    seeks.push(`short year ${value % 100}`);
  } else if (!isDecade && !unit && value < 100 && (/['’‘]$/.test(gap) || (value > 12 && BEFORE_YEAR.has(before)))) {
    offers.push(`short year ${value}`);
    if (before !== 'was' || gap !== ' ') seeks.push(`year ${value}`);
  }
  const idiom =
    (/^(?:one|first|second)$/i.test(text) && (!unit || unit === 'day')) ||
    (/^two$/i.test(text) && !unit && /^(?:the|we|us|you|those|or)$/.test(before)) ||
    (text === '00' && gap === ':');
  return { text, start, end, value: name, offers, seeks, unit, idiom };
}

/** "$3.50" is also said "three fifty", so its halves are read apart. */
function cents(token: Token, start: number): Figure[] | undefined {
  if (!/^\d+\.\d\d$/.test(token.plain)) return undefined;
  return token.plain.split('.').map((half) => {
    const value = `${Number(half)}`;
    return { text: token.text, start, end: start + 1, value, offers: [value], seeks: [value], idiom: value === '0' };
  });
}

/** Every number in a text, each read by `readAt`. */
export function figuresBy(tokens: Token[], readAt: (tokens: Token[], at: number) => Reading | undefined): Figure[] {
  const figures: Figure[] = [];
  for (const [at, token] of tokens.entries()) {
    const reading = at >= (figures.at(-1)?.end ?? 0) && readAt(tokens, at);
    if (reading) figures.push(...(cents(token, at) ?? [describe(tokens, at, reading)]));
  }
  return figures;
}

/** The first year that dates a story: one that opens it, or follows a word such as "in". */
export function yearIn(tokens: Token[], figures: Figure[]): { year: number } | undefined {
  const dated = /(?:^|\b(?:in|was|around|about|year|(?:spring|summer|fall|autumn|winter) of))$/;
  const found = figures.find(
    ({ value, start }) => /^(?:1[89]|20)\d\d$/.test(value) && dated.test(keysOf(tokens.slice(0, start))),
  );
  return found && { year: Number(found.value) };
}

export const keysOf = (tokens: Token[]): string => tokens.map(({ key }) => key).join(' ');
