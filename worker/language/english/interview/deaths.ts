// The ways in which she says that someone has died.
import { endsSentence, type Word, wordSet } from '../../../../schema/words';
import { phraseAt } from '../../words';
import { RELATIONS } from '../relations';
import { leadUp } from './mention';

const BETWEEN = 'who|he|she|they|had|has|have|both|all|then|sadly|later|finally|just|only';
const WAYS = [
  /died(?! (?:laughing|of \w+ment))|expired|drowned|took (?:his|her) own life|slipped away/,
  /passed(?: away| on(?! (?:the|his|her|a)\b)| in| when| last|(?: \w+){1,2} (?:years?|months?) (?:ago|back|later)|$)/,
  /(?:was|were|got) (?:killed|buried(?! (?:in|under) (?:\w+ )?(?:books?|work|snow|sand))|waked|cremated|laid to rest|still ?born)/,
  /only lived|lived to (?:be )?(?:\d|(?:six|seven|eigh|nine)ty|a hundred)|went in (?:his|her) sleep|never woke up/,
  /(?:is|are) (?:\w+ )?(?:dead|gone)|been (?:gone|dead)|(?:is|are) no longer (?:with us|living)|(?:i|we) lost (?:in|to)\b/,
];
const FOLLOWS = new RegExp(`^(?:(?:${BETWEEN}) )*(?:${WAYS.map(({ source }) => source).join('|')})`);
const LEADS = /\b(?:(?:i|we) (?:lost|buried)|to bury|(?:death|loss|funeral) of|losing)(?: both)?$/;
const DESCRIBING = wordSet('my our and parents baby little older younger eldest first dear');

/** Whether the words from here say that whoever was just named has died. */
export const diedAt = (words: Word[], at: number): boolean => FOLLOWS.test(phraseAt(words, at, 6));

/** "He died", "we buried her". */
export const pronounDiedAt = (words: Word[], at: number): boolean =>
  (/^s?he$/.test(words[at]?.key ?? '') && diedAt(words, at)) ||
  /^(?:i|we) (?:lost|buried) (?:him|her)\b(?! (?:in the (?:crowd|sand)|up to))/.test(phraseAt(words, at, 6));

/** Of the person who is named from here. */
export function hasDied(words: Word[], at: number, name?: string | null): boolean {
  const length = words.slice(at, at + 14).findIndex(endsSentence) + 1 || 14;
  const named = name?.toLowerCase().split(' ') ?? [];
  const keys = words.slice(at, at + length).map(({ key }) => key);
  const rest = keys.findIndex((key) => !DESCRIBING.has(key) && !named.includes(key) && !RELATIONS.has(key));
  const lead = leadUp(words, at, 6).join(' ');
  return (
    FOLLOWS.test(keys.slice(Math.max(0, rest)).join(' ')) ||
    LEADS.test(lead.replace(/ (?:my|our)(?: \w+)?$/, '')) ||
    keys[1] === 'late' ||
    /\bmy late$/.test(lead)
  );
}

/** Asked who has died, she may only list them. Someone who is still here, or who mourned with her, is not on the list. */
export const isListedAt = (words: Word[], at: number): boolean =>
  !/\b(?:still|alive|living)\b|^(?:\w+ ){1,3}(?:and i|lost|told|rang|phoned|found|helped)\b/.test(
    phraseAt(words, at, 8),
  );
