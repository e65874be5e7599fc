// Whether a pause ends an English sentence, judged from the words on either side of it.

const oneOf = (...lists: string[]): string => `(?:${lists.join(' ').replaceAll(' ', '|')})`;

/** A phrase that ends on one of these was cut short by a breath or a search for a word. */
const UNFINISHED = new RegExp(
  `(?:^|\\s)${oneOf(
    'a an the my our your their its every very mr mrs dr um uh er',
    'and but or nor because although if when while until unless whose which than as',
    'of to with from at for into onto called named',
    'i we he she they is are was were had have would could',
  )}$`,
  'i',
);
/** These end on such a word and are whole all the same: "that is how it was". */
const WHOLE =
  /\b(?:how|what|who|where|way|all|than|as) (?:i|we|he|she|it|they) (?:is|are|was|were|had|have|could|came from)$/i;
/** No sentence of a story begins so. */
const CARRIES_ON = /^(?:of(?! course\b)|than|whom|whose|which|with (?:me|you|him|us|them))\b/i;
const SUBJECT = oneOf('i we he she it they you there that');
/** A verb with no subject before it, and none after it as a question has. */
const BARE_VERB = new RegExp(
  `^${oneOf('is are was were had has have did would could')}(?:n['’]t)? (?!${SUBJECT}\\b)[^?]*?(?:[.,]|$)`,
  'i',
);
/** These wait for a place, a name or a date, unless they finish a verb: "we moved in". */
const AWAITS_NAME = / (?:in|on|by|near)$/i;
const FINISHES_VERB = new RegExp(
  `\\b${oneOf('came come comes go goes going went moved move walked ran got get gave joined carried them it him her so')} \\w+$`,
  'i',
);
const MONTH = /\b(?:(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber)$/;
const TAKES_CLAUSE =
  /\b(?:th(?:ink|ought)|kn[eo]w|said|says?|told \w+|remember|guess|hope|sure|that|what|how|where|why|time|day|so|then)$/i;

const NEVER_A_NAME = new RegExp(
  `^${oneOf(
    'a an the my our your their his her its this that these those there then we he she it they you him them us me',
    'and but or so because if when while of to with from at for in on by into than which who whose what how',
    'is are was were had have would could did do not just very all some',
  )}\\b(?!-)`,
  'i',
);

export function isUnfinished(phrase: string): boolean {
  // Only its last few words matter, and it may be an hour long.
  const end = phrase.slice(-40);
  return UNFINISHED.test(end) && !WHOLE.test(end);
}

export function carriesOn(phrase: string, next: string): boolean {
  const end = phrase.slice(-40);
  const completes =
    (AWAITS_NAME.test(end) && !FINISHES_VERB.test(end) && !opensWithSmallWord(next)) ||
    (MONTH.test(end) && /^\d/.test(next));
  return CARRIES_ON.test(next) || BARE_VERB.test(next) || completes;
}

/** Whether a sentence that goes on after a pause wants a comma there. */
export function opensClause(phrase: string, next: string): boolean {
  const joined = new RegExp(`^(?:and|but|so) (?:${SUBJECT}|then)\\b`, 'i').test(next);
  return (
    joined || (/^(?:we|he|she|they|(?:it|there|that) (?:is|was))\b/.test(next) && !TAKES_CLAUSE.test(phrase.slice(-40)))
  );
}

export function opensWithSmallWord(phrase: string): boolean {
  return NEVER_A_NAME.test(phrase);
}
