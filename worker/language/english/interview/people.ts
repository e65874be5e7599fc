import { endsSentence, type Word, wordSet } from '../../../../schema/words';
import type { Mention } from '../../hearing';
import { capitalized, isCapitalized, phraseAt, runsOn } from '../../words';
import { leadsOn, SUBJECTS } from '../grammar';
import { CALENDAR, GIVEN_NAMES, knownPlaceAt, PEOPLES } from '../known-names';
import { FAMILY_TITLES, RELATIONS, TITLES } from '../relations';
import { isDoubtful, leadUp, type Sighting } from './mention';

/** These tell one sister from another, so a question keeps them. */
const WHICH = wordSet('older younger oldest youngest elder eldest big little baby twin best first second');
/** Not "dear": "My dear wife" is how a letter begins, and it may be someone else's. */
const FOND = wordSet('old own poor late good beloved');
/** "My mother tongue", "my sister ship". */
const NOT_A_PERSON = wordSet('tongue country ship city church figure superior training');

function isNameWord(word: Word | undefined, cased: boolean): word is Word {
  if (word?.before !== '' || !/^\p{L}[\p{L}'’-]{1,24}$/u.test(word.text)) return false;
  if (!cased) return GIVEN_NAMES.has(word.key);
  const common = [CALENDAR, PEOPLES, SUBJECTS, TITLES, RELATIONS].some((list) => list.has(word.key));
  return isCapitalized(word) && /\p{Ll}/u.test(word.text) && !common && !leadsOn(word.key);
}

/** The name that starts here. None if it is a possessive, as "my uncle Joe's wife" is not about Joe. */
export function nameAt(words: Word[], start: number, cased: boolean): string[] {
  const name: string[] = [];
  for (const word of words.slice(start, start + 3)) {
    if (!isNameWord(word, cased)) break;
    if (word.key.endsWith("'s") || /^['’]/.test(word.after)) return [];
    name.push(capitalized(word.text));
    if (!runsOn(word)) break;
  }
  return name;
}

function sighting(
  at: number,
  kind: Mention['kind'],
  subject: string,
  label: string,
  relation: string | null,
  weight: number,
): Sighting {
  return { at, kind, subject: subject.toLowerCase(), label, relation, tone: 'plain', weight };
}

/** Dictation spells "sister-in-law" and "great-aunt" as separate words. */
function relationAt(words: Word[], start: number): { said: string; end: number } | undefined {
  for (const length of [3, 2, 1]) {
    const said = phraseAt(words, start, length)
      .replaceAll(' ', '-')
      .replace(/^step-/, 'step');
    const whole = start + length <= words.length && words.slice(start, start + length - 1).every(runsOn);
    if (whole && RELATIONS.has(said)) return { said, end: start + length - 1 };
  }
  return undefined;
}

/** "My sister", "my older brother Tom". Only "my" shows that the person is hers. */
function relativeAt(words: Word[], at: number, cased: boolean): Sighting | undefined {
  if (words[at]?.key !== 'my' || !runsOn(words[at])) return undefined;
  const adjective = words[at + 1]?.key ?? '';
  const described = runsOn(words[at + 1]) && (WHICH.has(adjective) || FOND.has(adjective));
  const found = relationAt(words, at + (described ? 2 : 1));
  const known = found && RELATIONS.get(found.said);
  if (!found || !known) return undefined;
  const { kind, relation } = known;
  const [last, next] = [words[found.end], words[found.end + 1]];
  if (runsOn(last) && NOT_A_PERSON.has(next?.key ?? '')) return undefined;

  const lead = leadUp(words, at, 6);
  const leading = lead.join(' ');
  const which = WHICH.has(adjective) ? `${adjective} ` : '';
  const unnamed = sighting(at, kind, relation, `your ${which}${found.said}`, null, 3);
  const absent = /(?:never|n't|not|hardly|barely) (?:really |even )?(?:knew|know|met|meet|saw|remember)$/.test(leading);
  if (absent) return { ...unnamed, tone: 'painful' };
  if (adjective === 'late') unnamed.tone = 'tender';
  if (isDoubtful(lead) || /\b(?:like|as|be|been|for|this is)$/.test(leading)) return undefined;
  // We cannot tell how an earlier marriage ended.
  if (kind === 'partner' && which) return undefined;

  // In "I told my sister Tom was ill", Tom is not the sister.
  const mayBeObject = /\b(?:told|tell|gave|showed|asked|with|to)$/.test(leading);
  const name = nameAt(words, found.end + 1, cased);
  const setOff = last?.after === ', ' && name.length < 3 && /^[,.]/.test(words[found.end + name.length]?.after ?? '');
  const verbFollows = /^(?:was|is|had|would|and)$/.test(words[found.end + name.length + 1]?.key ?? '');
  const isParent = relation === 'mother' || relation === 'father';
  if (name[0] && !isParent && (setOff || (runsOn(last) && !(mayBeObject && verbFollows)))) {
    return {
      ...unnamed,
      subject: name[0].toLowerCase(),
      label: `${unnamed.label} ${name.join(' ')}`,
      relation,
      weight: 5,
    };
  }
  // She has had many friends and teachers: without a name, a question could not say which.
  return (relation === 'friend' && adjective !== 'best') || kind === 'acquaintance' ? undefined : unnamed;
}

/** "Aunt Ruth", "Mrs. Okafor". */
function titledAt(words: Word[], at: number, cased: boolean): Sighting | undefined {
  const title = words[at];
  if (!title || !(FAMILY_TITLES.has(title.key) || TITLES.has(title.key))) return undefined;
  if (!/^\.? $/.test(title.after) || endsSentence(title)) return undefined;
  // "I miss Tom".
  if (cased ? !isCapitalized(title) : title.key === 'miss') return undefined;
  const lead = leadUp(words, at, 4);
  if (isDoubtful(lead) || /^(?:his|her|their|your|my|a|an|the|and)$|'s$/.test(lead.at(-1) ?? '')) return undefined;
  const name = nameAt(words, at + 1, cased);
  if (
    !name[0] ||
    (title.key === 'uncle' && name[0] === 'Sam') ||
    /^(?:America|Pepper|Seuss|President|Chairman|Speaker|Secretary)$/.test(name[0])
  )
    return undefined;
  // A name that goes on past what we can read: "Mr. John D. Smith", "Mr. Van der Berg".
  const next = words[at + name.length + 1];
  if (runsOn(words[at + name.length]) && (isCapitalized(next) || /^(?:de|der|van|von)$/.test(next?.key ?? '')))
    return undefined;

  const label = `${capitalized(title.text)}${title.after}${name.join(' ')}`;
  const family = RELATIONS.get(title.key);
  if (family) return sighting(at, family.kind, name[0], label, family.relation, 5);
  const metHer = /\b(?:i|me|we|us|our|my)\b/.test(phraseAt(words, at - 4, 11));
  return sighting(at, 'acquaintance', name.at(-1) ?? name[0], label, null, metHer ? 3 : 1);
}

/** "Ruth and I", or a first name by itself, which must come up again before it is worth a question. */
function firstNameAt(words: Word[], at: number, cased: boolean): Sighting | undefined {
  const [previous, word] = [words[at - 1], words[at]];
  if (!word || !GIVEN_NAMES.has(word.key) || knownPlaceAt(words, at) > 0) return undefined;
  const partOfLongerName = previous && !endsSentence(previous) && isCapitalized(previous);
  if (
    partOfLongerName ||
    /^(?:st|saint|san|lake|fort|king|queen|named|called|name|the|a|in)$/.test(previous?.key ?? '')
  )
    return undefined;
  if (nameAt(words, at, cased).length !== 1 || isDoubtful(leadUp(words, at, 3))) return undefined;
  const together = runsOn(word) && phraseAt(words, at + 1, 2) === 'and i';
  return sighting(at, 'acquaintance', word.key, capitalized(word.text), null, together ? 4 : 1);
}

/** "Mama kept hens": a parent called by that name. */
function parentAt(words: Word[], at: number): Sighting | undefined {
  const [previous, word] = [words[at - 1], words[at]];
  const relation = RELATIONS.get(word?.key ?? '')?.relation;
  if (!word || (relation !== 'mother' && relation !== 'father') || !isCapitalized(word)) return undefined;
  if (!runsOn(word) || isCapitalized(words[at + 1]) || isDoubtful(leadUp(words, at, 4))) return undefined;
  if (runsOn(previous) && !/^(?:and|but|when|then|so|with|because)$/.test(previous?.key ?? '')) return undefined;
  return sighting(at, 'elder', relation, `your ${relation}`, null, 3);
}

export function personAt(words: Word[], at: number, cased: boolean): Sighting | undefined {
  return (
    relativeAt(words, at, cased) ?? titledAt(words, at, cased) ?? parentAt(words, at) ?? firstNameAt(words, at, cased)
  );
}
