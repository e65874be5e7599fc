import { isEnglish } from '../../schema/languages';
import { capitalizeNames, punctuate } from './english/dictation';
import { leansOnQuestion } from './english/lead-in';
import { dropFalseStarts, dropFillers } from './english/stumbles';
import { capitalized, endsSentence, joinWords, splitWords, type Word } from './english/words';

const OVERLONG_WORDS = 220;
const PARAGRAPH_WORDS = 120;
/** In a language we have no rules for, an answer shorter than this is taken to need its question. */
const SELF_CONTAINED_CHARACTERS = 60;

/** The author's own words as paragraphs fit for a page. Stumbles are dropped; no word is ever added or changed. */
export function tidy(text: string, language: string): string[] {
  const paragraphs = paragraphsOf(text);
  const tidied: string[] = [];
  for (const [index, paragraph] of paragraphs.entries()) {
    // A letter or a verse set apart may leave a sentence open from one paragraph to the next.
    const edges = { opens: tidied.at(-1)?.endsWith('.') ?? true, last: index === paragraphs.length - 1 };
    if (!/[\p{L}\p{N}]/u.test(paragraph)) tidied.push(paragraph);
    else
      tidied.push(
        ...splitOverlong(isEnglish(language) ? editEnglish(paragraph, edges) : splitWords(paragraph)).map(joinWords),
      );
  }
  // If "um" is all she said, then it is her answer.
  return tidied.length > 0 ? tidied : paragraphs;
}

/** Whether an answer makes no sense without its question: "Yes, in 1952", "Mostly potatoes", "She was tall". */
export function needsLeadIn(text: string, language: string): boolean {
  if (!isEnglish(language)) return text.trim().length < SELF_CONTAINED_CHARACTERS;
  return leansOnQuestion(englishWords(text).flat());
}

/** Each paragraph's words, without the stumbles. */
export function englishWords(text: string): Word[][] {
  return paragraphsOf(text).map(fluentWords);
}

function paragraphsOf(text: string): string[] {
  return text
    .replace(/\s{2,}|[^\S ]/g, (space) => (/\n.*\n|\u2029/s.test(space) ? '\n' : ' '))
    .split('\n')
    .map((paragraph) => paragraph.trim())
    .filter(Boolean);
}

function fluentWords(paragraph: string): Word[] {
  const spaced = paragraph
    .replace(/-{2,}/g, '—')
    .replace(/(?<=[\p{L}\p{N}]) (?=[,;:!?](?: |$)|,\p{L}|\.(?:$| [^.]))/gu, '')
    // Web and email addresses are not prose.
    .replace(/(?<![^ ])[^ ,;.!?]*[,;.!?][^ ]+/g, (run) =>
      /[@/]|^www\./.test(run) ? run : run.replace(MISSING_SPACE, '$& '),
    );
  return dropFalseStarts(dropFillers(splitWords(spaced)));
}

const MISSING_SPACE = /(?<=\p{L}{2})[,;](?=\p{L})|(?<=\p{Ll}{2})[.!?](?=\p{Lu}\p{Ll}|I$)/gu;

function editEnglish(paragraph: string, edges: { opens: boolean; last: boolean }): Word[] {
  const words = fluentWords(paragraph);
  capitalizeNames(words);
  punctuate(words);
  capitalizeSentences(words, edges.opens);
  const last = words.at(-1);
  const unfinished = edges.last ? /^,? ?$/ : /^ ?$/;
  if (last && !last.quoted && unfinished.test(last.after) && (edges.last || last.key !== 'of')) last.after = '.';
  return words;
}

function capitalizeSentences(words: Word[], opensSentence: boolean): void {
  // A writer who uses capitals meant the small letter in "Alas! it was gone".
  const stop = /^\p{Ll}/u.test(words[0]?.text ?? '') ? /^[.!?]+ $/ : /^\. $/;
  for (const [index, word] of words.entries()) {
    if (word.quoted) continue;
    const previous = words[index - 1];
    const opens = previous ? endsSentence(previous) && stop.test(previous.after) : opensSentence;
    const ordinary = word.before === '' && !/[\p{Lu}@/.]/u.test(word.text);
    if (ordinary && (opens || /^i(?:'(?:m|d|ve|ll))?$/.test(word.key))) word.text = capitalized(word.text);
  }
}

function splitOverlong(words: Word[]): Word[][] {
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
