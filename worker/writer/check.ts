import type { Figure } from '../language/figures';
import { namesOffered, strangeNames } from '../language/names';
import { strangeQuotations, wordingOffered } from '../language/quotations';
import { type LanguageRules, rulesFor } from '../language/rules';
import { isSecondTry, isShrunk, isTakenBack, stems } from '../language/substance';
import { type Token, tokenize } from '../language/tokens';

export interface Source {
  id: string;
  question: string;
  text: string;
}

/** A paragraph and the answers it cites. */
export interface Draft {
  text: string;
  sources: string[];
}

export interface Objection {
  kind: 'name' | 'number' | 'quotation' | 'negation' | 'roles' | 'source' | 'unused' | 'dropped' | 'shrunk';
  /** Counted from 0. */
  paragraph?: number;
  source?: string;
  /** Goes back to the model. It quotes the story, so it must not be logged. */
  reason: string;
}

interface Passage {
  text: string;
  tokens: Token[];
  figures: Figure[];
  /** Everything the passage vouches for: names, numbers, stems and runs of words. */
  offers: Set<string>;
}

function read(text: string, rules: LanguageRules): Passage {
  const tokens = tokenize(text);
  const figures = rules.findFigures(tokens);
  const offers = new Set([
    ...namesOffered(tokens, rules.names).filter((key) => !/^\d/.test(key)),
    ...figures.flatMap(({ offers }) => offers),
    ...figures.flatMap(({ value, unit }) =>
      unit ? [`#${unit}`, `#${value} ${unit}`, `#${value} counts`] : `#${value} alone`,
    ),
    ...rules.impliedNumbers(tokens),
    ...stems(tokens),
  ]);
  return { text, tokens, figures, offers };
}

function readAnswer({ text, question }: Source, rules: LanguageRules): Passage {
  const answer = read(text, rules);
  for (const offer of [...read(question, rules).offers, ...wordingOffered(text, rules)]) answer.offers.add(offer);
  return answer;
}

function offeredBy(passages: Passage[]): (key: string) => boolean {
  return (key) => passages.some(({ offers }) => offers.has(key));
}

/** "Three brothers and two sisters" has both numbers of "two brothers and three sisters". */
function countsSomethingElse({ value, unit }: Figure, has: (key: string) => boolean): boolean {
  return (
    Boolean(unit) && has(`#${unit}`) && has(`#${value} counts`) && !has(`#${value} ${unit}`) && !has(`#${value} alone`)
  );
}

/** Figures this many words apart, or fewer, may have been added up. */
const SUM_REACH = 14;

/** "Three brothers and two sisters, five in all", or six with her, or the years from one date to another. What was added up must still be there. */
function isWorkedOut({ value, unit }: Figure, draft: Passage, cited: Passage[]): boolean {
  const kept = ({ seeks, idiom }: Figure): boolean => !idiom && seeks.some((key) => draft.offers.has(key));
  const years = cited
    .flatMap(({ figures }) => figures.filter(kept).map((one) => Number(one.value)))
    .filter((one) => one > 1800);
  if (unit === 'year' && years.some((from) => years.includes(from + Number(value)))) return true;
  return cited.some(({ figures }) =>
    figures.filter(kept).some((first, at, all) => {
      const near = all.slice(at + 1, at + 4).filter(({ start }) => start - first.end <= SUM_REACH);
      let sum = Number(first.value);
      return near.some((next) => {
        sum += Number(next.value);
        const isFamily = /^(?:brother|sister)$/.test(next.unit ?? '');
        return [sum, isFamily && sum + 1].includes(Number(value));
      });
    }),
  );
}

function reversals(draft: Passage, paragraph: number, cited: Passage[], rules: LanguageRules): Objection[] {
  const advice = { negation: 'a “not” has been lost or added', roles: 'the two people have changed places' };
  return (['negation', 'roles'] as const).flatMap((kind) =>
    rules.reversals[kind](
      draft.tokens,
      cited.map(({ tokens }) => tokens),
    ).map((text) => ({
      kind,
      paragraph,
      reason: `A paragraph says the opposite of the answer at “${text}”: ${advice[kind]}.`,
    })),
  );
}

function inventions(draft: Passage, paragraph: number, cited: Passage[], rules: LanguageRules): Objection[] {
  const has = offeredBy(cited);
  const object = (kind: Objection['kind'], found: string[], advice: string): Objection[] =>
    [...new Set(found)].map((text) => ({
      kind,
      paragraph,
      reason: `A paragraph has the ${kind} “${text}”, which the answers it cites do not give. ${advice}`,
    }));
  // "Fifth" in "Fifth Avenue" is checked as a number.
  const inFigure = new Set(draft.figures.flatMap(({ start, end }) => draft.tokens.slice(start, end)));
  const words = draft.tokens.map((token) => (inFigure.has(token) ? { ...token, capitalized: false } : token));
  const numbers = draft.figures.filter(
    (one) => !one.idiom && (!one.seeks.some(has) || countsSomethingElse(one, has)) && !isWorkedOut(one, draft, cited),
  );
  return [
    ...object('name', strangeNames(words, rules.names, has), 'Use only the names given, as they are given.'),
    ...object(
      'number',
      numbers.map(({ text }) => text),
      'Write numbers as they were said.',
    ),
    ...object('quotation', strangeQuotations(draft.text, rules, has), 'Quote exactly or not at all.'),
    ...reversals(draft, paragraph, cited, rules),
  ];
}

function losses(
  source: string,
  answer: Passage,
  citing: Passage[],
  author: Passage,
  rules: LanguageRules,
): Objection[] {
  if (citing.length === 0) return [{ kind: 'unused', source, reason: `No paragraph tells answer ${source}.` }];
  const has = offeredBy(citing);
  const takenBack = new Set(answer.tokens.filter((_, at) => isTakenBack(answer.tokens, at + 1)));
  const names = answer.tokens.filter((name, at) => {
    const key = rules.names.keyOf(name);
    const isGone = rules.names.mustBeKept(answer.tokens, at) && !has(key) && !author.offers.has(key);
    // She may try a name in more than one form before she has it: "Top Springers, Top Spring".
    const isKin = (other: Token): boolean =>
      key.length >= 5 &&
      other.capitalized &&
      key.startsWith(other.key.slice(0, 5)) &&
      other.key.length >= 5 &&
      has(rules.names.keyOf(other));
    return isGone && !takenBack.has(name) && !answer.tokens.some(isKin);
  });
  const numbers = answer.figures.filter((one, at, all) => {
    const next = all[at + 1];
    const isBettered =
      next?.seeks.some(has) && isSecondTry(answer.tokens.slice(one.end + Number(Boolean(one.unit)), next.start));
    return !one.idiom && !one.seeks.some(has) && !isTakenBack(answer.tokens, one.end) && !isBettered;
  });
  const objections = [...new Set([...names, ...numbers].map(({ text }) => text))].map(
    (text): Objection => ({
      kind: 'dropped',
      source,
      reason: `“${text}” from answer ${source} was left out. Keep it.`,
    }),
  );
  if (isShrunk(answer.tokens, has)) {
    objections.push({ kind: 'shrunk', source, reason: `Most of answer ${source} was left out. Tell all of it.` });
  }
  return objections;
}

/** Compares a written part with the answers it was written from. No objections means it may go in the book. */
export function checkPart(
  paragraphs: Draft[],
  sources: Source[],
  about: { language: string; authorNames: string[] },
): Objection[] {
  const rules = rulesFor(about.language);
  const author = read(about.authorNames.join(' '), rules);
  const answers = new Map(
    sources.map((source) => [source.id, { answer: readAnswer(source, rules), citing: [] as Passage[] }]),
  );
  const objections = paragraphs.flatMap(({ text, sources: ids }, paragraph): Objection[] => {
    const draft = read(text, rules);
    const cited = [...new Set(ids)].flatMap((id) => answers.get(id) ?? []);
    for (const { citing } of cited) citing.push(draft);
    if (cited.length === 0 || ids.some((id) => !answers.has(id))) {
      const reason = 'Each paragraph must cite at least one answer, and only answers that were given.';
      return [{ kind: 'source', paragraph, reason }];
    }
    return inventions(draft, paragraph, [author, ...cited.map(({ answer }) => answer)], rules);
  });
  return [
    ...objections,
    ...[...answers].flatMap(([id, { answer, citing }]) => losses(id, answer, citing, author, rules)),
  ];
}
