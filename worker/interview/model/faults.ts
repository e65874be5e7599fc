import { isEnglish } from '../../../schema/languages';
import { wordSet } from '../../language/english/words';
import { standIn, wordsOf } from '../../language/wording';

const MOST_CHARACTERS = 220;
const QUESTION_MARKS = /[?？؟]/g;

/** How an English sentence of a question may begin, other than with a word of her own. */
const OPENERS = wordSet(`what how who whom whose where when which why tell describe think thinking picture imagine
  looking look you your i it that this those these there the a an is was were are do did does can could would will have
  had has if in on at of as after before during back earlier once and so with for from to about apart besides growing
  take thank please may`);
const NUMBERS = wordSet(`two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million dozen`);

export function isOneShortQuestion(text: string): boolean {
  return (
    text.length <= MOST_CHARACTERS &&
    text.match(QUESTION_MARKS)?.length === 1 &&
    /[?？؟]$/.test(text) &&
    !/[<>{}@]|:\/\//.test(text)
  );
}

function capitalizedIn(question: string, language: string): string[] {
  // German gives every noun a capital.
  if (/^de\b/i.test(language)) return [];
  return question.split(/(?<=[.!:])\s+/).flatMap((sentence) =>
    (sentence.match(/[\p{L}\p{M}]+/gu) ?? []).filter((word, at) => {
      const mayOpen = at === 0 && (!isEnglish(language) || OPENERS.has(word.toLowerCase()));
      return /^\p{Lu}./u.test(word) && !mayOpen;
    }),
  );
}

/** Whether it has a name or number that is not in `said`. `names` are those the model itself owns up to. */
export function presumes(question: string, names: string[], said: string, language: string): boolean {
  const known = wordsOf(said);
  const numbers = wordsOf(question.replace(/\b(?:you two|two of you)\b/gi, '')).filter(
    (word) => /\p{N}/u.test(word) || (isEnglish(language) && NUMBERS.has(word)),
  );
  return [...names, ...capitalizedIn(question, language), ...numbers].some((one) => !standIn(wordsOf(one), known));
}
