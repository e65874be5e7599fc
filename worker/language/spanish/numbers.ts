import { digits, type Figure, figuresBy, type Reading } from '../figures';
import type { LanguageRules } from '../rules';
import { isJoined, type Token } from '../tokens';
import { ahead, leadUp } from './sentences';

/** Forms of one number are joined by "/". */
function counting(list: string, from: number, step: number): (readonly [string, number])[] {
  return list.split(/\s+/).flatMap((forms, at) => forms.split('/').map((form) => [form, from + at * step] as const));
}

const HUNDREDS = 'doscient trescient cuatrocient quinient seiscient setecient ochocient novecient';
const CARDINALS = new Map([
  ...counting(
    `un/uno/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciseis diecisiete
    dieciocho diecinueve veinte veintiun/veintiuno/veintiuna veintidos veintitres veinticuatro veinticinco veintiseis
    veintisiete veintiocho veintinueve`,
    1,
    1,
  ),
  ...counting('treinta cuarenta cincuenta sesenta setenta ochenta noventa cien/ciento', 30, 10),
  ...counting(HUNDREDS.replace(/\w+/g, '$&os/$&as'), 200, 100),
]);
/** Without "cuarto" and "quinta", which are a room and a country house. */
const ORDINALS = new Map([
  ...counting('primer/primero/primera segundo/segunda tercer/tercero/tercera cuarta quinto sexto/sexta', 1, 1),
  ...counting('septimo/septima octavo/octava noveno decimo', 7, 1),
]);
/** Under the English names by which the check adds up years and kin. */
const UNITS = Object.entries({
  year: /^años?$/,
  month: /^mes(?:es)?$/,
  week: /^semanas?$/,
  day: /^d[ií]as?$/,
  hour: /^horas?$/,
  brother: /^hermanos?$/,
  sister: /^hermanas?$/,
  son: /^hijos?$/,
  daughter: /^hijas?$/,
});
const IMPLIED = new Map(
  Object.entries({ ambos: 2, ambas: 2, par: 2, cuarto: 4, docena: 12, quincena: 15, siglo: 100 }),
);

function belowThousand(tokens: Token[], at: number): Reading | undefined {
  const value = CARDINALS.get(tokens[at]?.key ?? '');
  if (!value || (tokens[at]?.key === 'ciento' && tokens[at - 1]?.key === 'por')) return undefined;
  const next = tokens[at + 1];
  if (!isJoined(next)) return { value, end: at + 1 };
  if (value >= 100 && (CARDINALS.get(next.key) ?? 100) < 100) {
    const rest = belowThousand(tokens, at + 1);
    return rest && { value: value + rest.value, end: rest.end };
  }
  const ones = next.key === 'y' && value % 10 === 0 && value < 100 && CARDINALS.get(tokens[at + 2]?.key ?? '');
  return ones && ones < 10 ? { value: value + ones, end: at + 3 } : { value, end: at + 1 };
}

function readAt(tokens: Token[], at: number): Reading | undefined {
  const key = tokens[at]?.key ?? '';
  if (/^\d{1,3}(?:\.\d{3})+$/.test(key)) return { value: Number(key.replaceAll('.', '')), end: at + 1 };
  const ordinal = ORDINALS.get(key);
  if (ordinal) return { value: ordinal, end: at + 1 };
  const head = key === 'mil' ? { value: 1, end: at } : (digits(tokens, at) ?? belowThousand(tokens, at));
  const scale = head && (key === 'mil' || isJoined(tokens[head.end])) ? tokens[head.end]?.key : undefined;
  if (head && /^millon(?:es)?$/.test(scale ?? '')) return { value: head.value * 1e6, end: head.end + 1 };
  if (!head || scale !== 'mil') return head;
  const rest = isJoined(tokens[head.end + 1]) ? belowThousand(tokens, head.end + 1) : undefined;
  return { value: head.value * 1000 + (rest?.value ?? 0), end: rest?.end ?? head.end + 1 };
}

export function findFigures(tokens: Token[]): Figure[] {
  return figuresBy(tokens, readAt).map((figure) => {
    const { text, start, end, value, offers, seeks } = figure;
    const next = tokens[end];
    const unit = isJoined(next) ? UNITS.find(([, form]) => form.test(next.text.toLowerCase()))?.[0] : undefined;
    // "Un" is also "a".
    const isSlight = /^(?:un[oa]?|primer[oa]?|segund[oa])$/i.test(text) && (!unit || unit === 'day');
    const isShortYear =
      !unit && /^\d\d$/.test(value) && /(?:\b(?:en|por|hasta|desde) el|\bdel|\bano)$/.test(leadUp(tokens, start, 2));
    return {
      ...figure,
      unit,
      idiom: figure.idiom || isSlight || (/^dos$/i.test(text) && !unit && /^l[oa]s$/.test(leadUp(tokens, start, 1))),
      offers: isShortYear ? [...offers, `short year ${value}`] : offers,
      seeks: isShortYear ? [...seeks, `year ${value}`] : seeks,
    };
  });
}

export function impliedNumbers(tokens: Token[]): string[] {
  return tokens.flatMap(({ key }) => IMPLIED.get(key)?.toString() ?? []);
}

export const isYear = ({ value, unit }: Figure): boolean => !unit && /^(?:1[89]|20)\d\d$/.test(value);

const BEFORE_YEAR = /(?:^|\b(?:en(?: el)?|ano(?: de)?|hacia|por|era|(?:verano|otono|invierno|primavera) de))$/;
/** "Tenía" alone is also "she had", so it counts only with "yo", or where it opens the answer. */
const BEFORE_AGE =
  /(?:\byo (?:tenia|tendria)|\b(?:tenia|tendria) yo|\bcumpli|\ba mis|^(?:cuando )?tenia|^a los)(?: unos| como| apenas| solo)?$/;

export const timeOf: LanguageRules['timeOf'] = (tokens) => {
  const figures = findFigures(tokens);
  const year = figures.find((one) => isYear(one) && BEFORE_YEAR.test(leadUp(tokens, one.start, 5)));
  if (year) return { year: Number(year.value) };
  const age = figures.find(
    ({ value, unit, start, end }) =>
      unit === 'year' &&
      Number(value) < 100 &&
      BEFORE_AGE.test(leadUp(tokens, start, 5)) &&
      // "A los dos años de casados" and "tenía dos años trabajando" are no ages.
      !/^(?:de(?! edad)|mas|menos|sin|\w+ndo)\b/.test(ahead(tokens, end + 1, 2)),
  );
  return age && { age: Number(age.value) };
};
