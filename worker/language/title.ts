import { splitSentences, splitWords } from '../../schema/words';
import { rulesFor } from './rules';
import { capitalized } from './words';

/** What a story is about shows early. */
export const TITLED_FROM_CHARACTERS = 700;
const OPENING_WORDS = 5;
const LONGEST = 60;

/** Titles made of a story's own words, the best first. The last, which there always is, is its opening. */
export function titlesOf(text: string, language: string): string[] {
  const opening =
    text.length > TITLED_FROM_CHARACTERS
      ? text.slice(0, text.lastIndexOf(' ', TITLED_FROM_CHARACTERS) + 1 || TITLED_FROM_CHARACTERS)
      : text;
  const { endsSentence, titlesFor } = rulesFor(language);
  const words = splitWords(splitSentences(opening, endsSentence)[0] ?? '');
  const first = words
    .slice(0, OPENING_WORDS)
    .map(({ text: word }) => word)
    .join(' ');
  const cut = [...first].slice(0, LONGEST).join('');
  const isWhole = words.length <= OPENING_WORDS && cut === first;
  const found = titlesFor(opening).filter(({ length }) => length <= LONGEST);
  return [...found, capitalized(isWhole ? cut : `${cut}…`) || '…'];
}
