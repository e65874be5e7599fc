import { carriesOn, isUnfinished } from '../../../../schema/pauses';
import { GAP_MARK } from '../../../../schema/transcript';

const ENDED = /[\p{Sentence_Terminal}…]["'”’»)]*$/u;
const PAUSED = /[,;:，、—-]$/u;

/** What ends a sentence, and what comes between two phrases, where these are not a full stop and a space. */
const MARKS: Record<string, { stop: string; gap: string }> = {
  zh: { stop: '。', gap: '' },
  ja: { stop: '。', gap: '' },
  hi: { stop: '।', gap: ' ' },
};

function capitalized(phrase: string, language: string): string {
  // A word with a capital inside it, such as iPad, is a name.
  return phrase.replace(/^([¿¡"“«]*)(\p{Ll})(?!\p{Lu})/u, (_, lead, first) => lead + first.toLocaleUpperCase(language));
}

/**
 * Makes sentences of the phrases between her pauses, changing no word. `speaking` is the phrase she has not finished,
 * which gets no full stop yet.
 */
export function toSentences(phrases: string[], language: string, speaking = ''): string {
  const [primary = ''] = language.split('-');
  const { stop, gap } = MARKS[primary] ?? { stop: '.', gap: ' ' };
  const all = [...phrases, speaking].map((phrase) => phrase.trim()).filter(Boolean);
  const runsOn = (phrase: string, next = ''): boolean =>
    PAUSED.test(phrase) || (primary === 'en' && (isUnfinished(phrase) || carriesOn(phrase, next)));

  let opening = true;
  return all
    .map((phrase, index) => {
      if (phrase === GAP_MARK) return phrase;
      const words = opening ? capitalized(phrase, language) : phrase;
      const inProgress = index === all.length - 1 && speaking.trim() !== '';
      const needsStop = !ENDED.test(phrase) && !inProgress && !runsOn(phrase, all[index + 1]);
      opening = needsStop || ENDED.test(phrase);
      return needsStop ? words + stop : words;
    })
    .join(gap);
}
