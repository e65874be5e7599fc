import { endsSentence, splitWords, type Word } from '../../../schema/words';
import { capitalized, paragraphsOf } from '../words';
import { capitalizeNames, punctuate } from './dictation';
import { dropFalseStarts, dropFillers } from './stumbles';

/** An answer's words, without the stumbles. */
export function englishWords(text: string): Word[] {
  return paragraphsOf(text).flatMap(fluentWords);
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

export function editEnglish(paragraph: string, edges: { opens: boolean; last: boolean }): Word[] {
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
