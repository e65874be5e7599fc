import type { Manner } from '../../schema/answers';
import { joinWords, splitWords, type Word } from '../../schema/words';
import { rulesFor } from './rules';
import { typedParagraphsOf } from './words';

const OVERLONG_WORDS = 220;
const PARAGRAPH_WORDS = 120;

export interface Given {
  text: string;
  manner?: Manner | null;
  seconds?: number;
}

/** Text of unknown origin counts as typed if it has capitals and punctuation. */
export function mannerOf({ text, manner, seconds = 0 }: Given): Manner {
  return manner ?? (seconds === 0 && /\p{Lu}/u.test(text) && /[.!?,:;\n]/.test(text) ? 'typed' : 'spoken');
}

/** The author's own words as paragraphs fit for a page. Stumbles are dropped from speech, and no word is ever added. */
export function tidy(given: Given, language: string): string[] {
  const { edit, copyEdit, endsSentence } = rulesFor(language);
  const manner = mannerOf(given);
  if (manner === 'written') return given.text.split('\n\n');
  const paragraphs = typedParagraphsOf(given.text);
  const tidied: string[] = [];
  for (const [index, paragraph] of paragraphs.entries()) {
    // Lines are hers to the letter: nobody speaks a line break.
    if (paragraph.includes('\n') || !/[\p{L}\p{N}]/u.test(paragraph)) {
      tidied.push(paragraph);
      continue;
    }
    // A letter or a verse set apart may leave a sentence open from one paragraph to the next.
    const edges = { opens: tidied.at(-1)?.endsWith('.') ?? true, last: index === paragraphs.length - 1 };
    const isShort = manner === 'typed' && paragraph.length < OVERLONG_WORDS * 4;
    const parts = isShort
      ? [paragraph]
      : splitOverlong(manner === 'typed' ? splitWords(paragraph) : edit(paragraph, edges), endsSentence).map(joinWords);
    tidied.push(...parts.flatMap((part) => copyEdit(part, manner) || []));
  }
  // If "um" is all she said, then it is her answer.
  return (tidied.length > 0 ? tidied : paragraphs).map((paragraph) => shared(paragraph, given.text));
}

/** A slice of her answer takes no memory of its own, where a string built of its words doubles a long life's. */
function shared(tidied: string, answer: string): string {
  const at = answer.indexOf(tidied);
  return at < 0 ? tidied : answer.slice(at, at + tidied.length);
}

function splitOverlong(words: Word[], endsSentence: (word: Word) => boolean): Word[][] {
  if (words.length <= OVERLONG_WORDS) return words.length > 0 ? [words] : [];
  const paragraphs: Word[][] = [];
  let start = 0;
  for (const [index, word] of words.entries()) {
    const longEnough = index + 1 - start >= PARAGRAPH_WORDS && words.length - index > PARAGRAPH_WORDS / 2;
    const next = words[index + 1];
    if (!longEnough || word.quoted || !endsSentence(word) || !word.after.endsWith(' ')) continue;
    if (/^\p{Ll}/u.test(next?.text ?? '')) continue;
    paragraphs.push(words.slice(start, index + 1));
    start = index + 1;
  }
  return [...paragraphs, words.slice(start)];
}
