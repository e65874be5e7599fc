import { isJoined, type Token } from '../tokens';
import { wordSet } from './words';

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

interface Reading {
  value: number;
  end: number;
  last?: boolean;
}

const valued = (list: string, first: number, step: number): [string, number][] =>
  list.split(/\s+/).map((word, index) => [word, first + index * step]);

export const CARDINALS = new Map([
  ...valued('zero one two three four five six seven eight nine ten eleven twelve', 0, 1),
  ...valued('thirteen fourteen fifteen sixteen seventeen eighteen nineteen', 13, 1),
  ...valued('twenty thirty forty fifty sixty seventy eighty ninety', 20, 10),
]);
const ORDINALS = new Map([
  ...valued('first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth', 1, 1),
  ...valued('thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth', 13, 1),
  ...valued('twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth', 20, 10),
]);
const DECADES = new Map(valued('twenties thirties forties fifties sixties seventies eighties nineties', 20, 10));
const SCALES = new Map(
  Object.entries({ decades: 10, dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }),
);
/** Words that give a number without being one. */
const IMPLIED = new Map(
  Object.entries({
    a: 1,
    an: 1,
    both: 2,
    pair: 2,
    couple: 2,
    twice: 2,
    twins: 2,
    fortnight: 2,
    nickel: 5,
    dime: 10,
    noon: 12,
  }),
);
const UNITS =
  wordSet(`year month week day hour minute mile acre pound dollar cent foot feet inch children brother sister
  son daughter boy girl men women grade oclock`);
const BEFORE_YEAR = wordSet('in of by since until till from to around about was and or no mean');

function belowHundred(tokens: Token[], at: number): Reading | undefined {
  const key = tokens[at]?.plain ?? '';
  const ordinal = ORDINALS.get(key);
  if (ordinal) return { value: ordinal, end: at + 1, last: true };
  const value = CARDINALS.get(key);
  if (value === undefined) return undefined;
  const next = tokens[at + 1];
  const ones = value >= 20 && isJoined(next) && (CARDINALS.get(next.plain) ?? ORDINALS.get(next.plain));
  return ones && ones < 10 ? { value: value + ones, end: at + 2 } : { value, end: at + 1 };
}

function digits(tokens: Token[], at: number): Reading | undefined {
  const key = tokens[at]?.plain ?? '';
  if (!/^\d/.test(key)) return undefined;
  return { value: Number.parseFloat(key.replace(/,(?=\d{3})/g, '').replace(',', '.')), end: at + 1 };
}

/** Reads "two thousand three hundred and five", using only scales below `limit`. */
function amount(tokens: Token[], at: number, limit: number): Reading | undefined {
  const bare =
    limit === Infinity && (SCALES.get(tokens[at]?.plain ?? '') ?? 0) > 10 ? { value: 1, end: at } : undefined;
  let reading: Reading | undefined =
    belowHundred(tokens, at) ?? (limit === Infinity ? digits(tokens, at) : undefined) ?? bare;
  let reached = 0;
  while (reading && !reading.last) {
    const { value, end }: Reading = reading;
    const scale = end === at || isJoined(tokens[end]) ? SCALES.get(tokens[end]?.plain ?? '') : undefined;
    if (!scale || scale >= limit || scale <= reached) break;
    reached = scale;
    const from = tokens[end + 1]?.plain === 'and' && isJoined(tokens[end + 1]) ? end + 2 : end + 1;
    const rest = scale > 12 && isJoined(tokens[from]) ? amount(tokens, from, scale) : undefined;
    reading = { value: Math.round(value * scale) + (rest?.value ?? 0), end: rest?.end ?? end + 1 };
  }
  return reading;
}

/** "Nineteen fifty-two" and "nineteen oh five". */
function spokenYear(tokens: Token[], at: number): Reading | undefined {
  const century = CARDINALS.get(tokens[at]?.plain ?? '') ?? 0;
  const next = tokens[at + 1];
  if (century < 17 || century > 20 || !isJoined(next)) return undefined;
  const oh = /^(?:oh?|aught)$/.test(next.plain);
  const rest = belowHundred(tokens, at + (oh ? 2 : 1));
  return rest && !rest.last && oh === rest.value < 10
    ? { value: century * 100 + rest.value, end: rest.end }
    : undefined;
}

function decade(tokens: Token[], at: number): Reading | undefined {
  const key = tokens[at]?.plain ?? '';
  if (/^(?:\d\d)?\d0s$/.test(key)) return { value: Number.parseInt(key, 10) % 100, end: at + 1 };
  const end = key === 'nineteen' || key === 'eighteen' ? at + 2 : at + 1;
  const value = DECADES.get(tokens[end - 1]?.plain ?? '');
  return value ? { value, end } : undefined;
}

function englishReading(tokens: Token[], at: number): Reading | undefined {
  const [first, second, third] = tokens.slice(at, at + 3).map(({ plain }) => plain);
  if (first === 'half' && second === 'past') return { value: 30, end: at + 2 };
  if (first === 'half' && second === 'dozen') return { value: 6, end: at + 2 };
  if (first === 'half' && third === 'dozen') return { value: 6, end: at + 3 };
  return spokenYear(tokens, at) ?? amount(tokens, at, Infinity);
}

function describe(tokens: Token[], start: number, { value, end }: Reading, isDecade: boolean): Figure {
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

export function findFigures(tokens: Token[], english: boolean): Figure[] {
  const figures: Figure[] = [];
  for (const [at, token] of tokens.entries()) {
    if (at < (figures.at(-1)?.end ?? 0)) continue;
    const halves = english ? cents(token, at) : undefined;
    const span = english ? decade(tokens, at) : undefined;
    const reading = span ?? (english ? englishReading(tokens, at) : digits(tokens, at));
    if (halves) figures.push(...halves);
    else if (reading) figures.push(describe(tokens, at, reading, Boolean(span)));
  }
  return figures;
}

export function impliedNumbers(tokens: Token[]): string[] {
  return tokens.flatMap(({ plain }) => IMPLIED.get(plain)?.toString() ?? []);
}
