/** An English phrase that ends on one of these was cut short by a breath or a search for a word. */
const UNFINISHED = new RegExp(
  `(?:^|\\s)(?:${[
    'a an the my our your their its every very mr mrs dr um uh er',
    'and but or nor because although if when while until unless whose which than as',
    'of to with from at for into onto called named',
    'i we he she they is are was were had have would could',
  ]
    .join(' ')
    .replaceAll(' ', '|')})$`,
  'i',
);
/** These end on such a word and are whole all the same: "that is how it was". */
const WHOLE = /\b(?:how|what|who|where|way|all) (?:i|we|he|she|it|they) (?:is|are|was|were|had|have|could|came from)$/i;
/** No sentence of a story begins so. */
const CARRIES_ON = /^(?:of(?! course\b)|than|whom|whose|which)\b/i;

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
    PAUSED.test(phrase) ||
    (primary === 'en' && ((UNFINISHED.test(phrase) && !WHOLE.test(phrase)) || CARRIES_ON.test(next)));

  let opening = true;
  return all
    .map((phrase, index) => {
      const words = opening ? capitalized(phrase, language) : phrase;
      const inProgress = index === all.length - 1 && speaking.trim() !== '';
      const needsStop = !ENDED.test(phrase) && !inProgress && !runsOn(phrase, all[index + 1]);
      opening = needsStop || ENDED.test(phrase);
      return needsStop ? words + stop : words;
    })
    .join(gap);
}
