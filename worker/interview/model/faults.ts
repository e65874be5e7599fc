import { rulesFor } from '../../language/rules';
import { standIn, tokenize, wordsOf } from '../../language/tokens';

const MOST_CHARACTERS = 220;
const QUESTION_MARKS = /[?？؟]/g;

export function isOneShortQuestion(text: string): boolean {
  return (
    text.length <= MOST_CHARACTERS &&
    text.match(QUESTION_MARKS)?.length === 1 &&
    /[?？؟]$/.test(text) &&
    !/[<>{}@]|:\/\//.test(text)
  );
}

const SHARED_BY_REPEATS = 0.8;

/** The same question, give or take a word. */
export function isRepeat(one: string, other: string): boolean {
  const [mine, theirs] = [new Set(wordsOf(one)), new Set(wordsOf(other))];
  const shared = [...mine].filter((word) => theirs.has(word)).length;
  return shared >= SHARED_BY_REPEATS * (mine.size + theirs.size - shared);
}

/** Whether it has a name or number that is not in `said`. `names` are those the model itself owns up to. */
export function presumes(question: string, names: string[], said: string, language: string): boolean {
  const rules = rulesFor(language);
  const [tokens, known] = [tokenize(question), wordsOf(said)];
  const given = new Set(rules.findFigures(tokenize(said)).flatMap(({ offers }) => offers));
  const named = tokens.filter((_, at) => rules.names.isName(tokens, at)).map(({ text }) => text);
  return (
    [...names, ...named].some((one) => !standIn(wordsOf(one), known)) ||
    rules.findFigures(tokens).some(({ idiom, seeks }) => !idiom && !seeks.some((one) => given.has(one)))
  );
}
