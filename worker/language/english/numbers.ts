import { digits, type Figure, figuresBy, keysOf, type Reading, yearIn } from '../figures';
import type { LanguageRules } from '../rules';
import { isJoined, type Token } from '../tokens';

const valued = (list: string, first: number, step: number): [string, number][] =>
  list.split(/\s+/).map((word, index) => [word, first + index * step]);

const CARDINALS = new Map([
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
  if (/^(?:\d\d)?\d0s$/.test(key)) return { value: Number.parseInt(key, 10) % 100, end: at + 1, isDecade: true };
  const end = key === 'nineteen' || key === 'eighteen' ? at + 2 : at + 1;
  const value = DECADES.get(tokens[end - 1]?.plain ?? '');
  return value ? { value, end, isDecade: true } : undefined;
}

function englishReading(tokens: Token[], at: number): Reading | undefined {
  const [first, second, third] = tokens.slice(at, at + 3).map(({ plain }) => plain);
  if (first === 'half' && second === 'past') return { value: 30, end: at + 2 };
  if (first === 'half' && second === 'dozen') return { value: 6, end: at + 2 };
  if (first === 'half' && third === 'dozen') return { value: 6, end: at + 3 };
  return decade(tokens, at) ?? spokenYear(tokens, at) ?? amount(tokens, at, Infinity);
}

export function findFigures(tokens: Token[]): Figure[] {
  return figuresBy(tokens, englishReading);
}

export function impliedNumbers(tokens: Token[]): string[] {
  return tokens.flatMap(({ plain }) => IMPLIED.get(plain)?.toString() ?? []);
}

const BEFORE_AGE = /\b(?:i was(?: about| only| just)?|i turned|at the age of|at age)$/;
const AFTER_AGE = /^(?:years? old|when|and|then|at|i|we|my|the)\b/;

export const timeOf: LanguageRules['timeOf'] = (tokens) => {
  const figures = findFigures(tokens);
  const age = figures.find(
    ({ value, start, end }) =>
      /^\d\d?$/.test(value) &&
      BEFORE_AGE.test(keysOf(tokens.slice(0, start))) &&
      (!isJoined(tokens[end]) || AFTER_AGE.test(keysOf(tokens.slice(end, end + 2)))),
  );
  return yearIn(tokens, figures) ?? (age && { age: Number(age.value) });
};
