// Two ways for a rewording to keep her words and turn their meaning round. Each is found only where the words about it
// are still hers; the model's second pass looks for the rest.
import { wordSet } from '../../../schema/words';
import type { Token } from '../tokens';
import { RELATIONS } from './relations';

const DENIES = /^(?:not|never|cannot|(?:do|does|did|is|are|was|were|has|have|had|could|would|should|ca|wo|ai|must)nt)$/;
/** Near one of these, a "not" may have been said another way. */
const DOUBTS =
  /^(?:no|nobody|nothing|none|nowhere|neither|nor|hardly|barely|scarcely|seldom|rarely|without|unless|whether|if|only|(?:refus|fail|doubt|lack|stopp)\w*|un\w{4,})$/;
/** "So that she would not be" is also "afraid that she would be". */
const FEARS = wordSet('afraid feared fear lest worried wish wished');
/** These come and go with a "not". */
const CARRIES = wordSet('do does did ever even really just quite actually um uh a an the to');
const FORMS = new Map(
  `be am is are was were|have has had|can could ca cannot|will would wo|any some|something anything|go went|know knew|think thought
  |see saw|get got|come came|take took|make made|say said|tell told|give gave|feel felt|find found|leave left|speak spoke|hear heard
  |meet met|pay paid|buy bought|eat ate|run ran|ride rode|keep kept|write wrote|drink drank|i me|he him|she her|we us|they them`
    .split('|')
    .flatMap((line) =>
      line
        .trim()
        .split(' ')
        .map((form, _, [first = '']) => [form, first] as const),
    ),
);
const baseOf = (key: string): string => FORMS.get(key) ?? key.replace(/(?<=...)(?:ed|es|e|s|d)$/, '').slice(0, 4);

interface Said {
  token: Token;
  base: string;
  /** Whether a "not" comes just before it. */
  denied: boolean;
}

function sentencesOf(tokens: Token[]): Said[][] {
  const sentences: Said[][] = [];
  let denied = false;
  for (const [at, token] of tokens.entries()) {
    if (at === 0 || /[.!?;\n]/.test(token.gap)) {
      // "No, I didn't." denies nothing that follows.
      if (denied) sentences.at(-1)?.push({ token, base: '', denied });
      sentences.push([]);
      denied = false;
    }
    const denies =
      DENIES.test(token.plain) ||
      (token.plain === 'no' && /^(?:had|have|was|were)$/.test(tokens[at - 1]?.plain ?? '') && token.gap === ' ');
    const key = denies ? token.plain.replace(/^(?:not?|never)$|nt$/, '') : token.key;
    if (key && !CARRIES.has(key)) {
      sentences.at(-1)?.push({ token, base: baseOf(key), denied });
      denied = false;
    }
    denied ||= denies;
  }
  return sentences;
}

const wordsAt = (said: Said[], from: number, to: number): Said[] => said.slice(Math.max(0, from), to);

/** The words on both sides of a place. The verb that helps says little, so the word before it is taken too. */
function seamAt(said: Said[], at: number): Said[] {
  const helps = /^(?:be|have|can|will)$/.test(said[at - 1]?.base ?? '');
  return wordsAt(said, at - (helps ? 2 : 1), at + 2).filter(({ base }) => base);
}

interface Seam {
  name: string;
  text: string;
  sense: 'denied' | 'plain' | 'unsure';
}

const seamOf = (words: Said[], sense: Seam['sense'], kind: string): Seam[] => {
  const name = `${kind}${words.map(({ base }) => base).join(' ')}`;
  return words.length < 3 ? [] : [{ name, text: words.map(({ token }) => token.text).join(' '), sense }];
};

/** Each place twice: by a few words, where nothing near it could stand for a "not", and by many, wherever it is. */
function seamsOf(tokens: Token[]): Seam[] {
  return sentencesOf(tokens).flatMap((said) => {
    const fear = said.findIndex(({ token }) => FEARS.has(token.key));
    return said.flatMap(({ denied }, at) => {
      const isUnsure =
        wordsAt(said, at - 4, at + 3).some((near) => near.denied || DOUBTS.test(near.token.plain)) ||
        (fear >= 0 && fear < at);
      const many = wordsAt(said, at - 4, at + 3);
      return [
        ...seamOf(seamAt(said, at), denied ? 'denied' : isUnsure ? 'unsure' : 'plain', ''),
        ...seamOf(many.length > 4 ? many : [], denied ? 'denied' : 'plain', `${Math.min(at, 4)} `),
      ];
    });
  });
}

/** Where the written text denies what she only ever said plainly, or the other way about. */
export function lostOrAddedNots(written: Token[], answers: Token[][]): string[] {
  const hers = Map.groupBy(answers.flatMap(seamsOf), ({ name }) => name);
  const found = seamsOf(written).flatMap(({ name, text, sense }) => {
    const opposite = sense === 'denied' ? 'plain' : 'denied';
    return sense !== 'unsure' && hers.get(name)?.every((one) => one.sense === opposite) ? text : [];
  });
  return found.filter((text) => !found.some((other) => other !== text && other.includes(text)));
}

const PRONOUNS = wordSet('i me he him she her we us they them');
/** What one does to another, the other does too. */
const MUTUAL = wordSet('and or nor with than as like but then so was is were met married knew joined divorced');
const BETWEEN = wordSet('my our had always never often once to at for');

function deedsOf(tokens: Token[]): { who: string; did: string; whom: string; text: string }[] {
  const words = tokens.filter(({ key, gap }) => !BETWEEN.has(key) || gap !== ' ').filter(({ key }) => key !== 'my');
  const person = (token?: Token): string | false =>
    !!token &&
    token.key === token.plain &&
    (PRONOUNS.has(token.key) || RELATIONS.has(token.key) || token.capitalized) &&
    (FORMS.get(token.key) ?? token.key);
  return words.flatMap((verb, at) => {
    const [before, after] = [words[at - 1], words[at + 1]];
    const [who, whom] = [person(before), person(after)];
    const isDeed =
      !person(verb) &&
      !MUTUAL.has(verb.key) &&
      verb.gap === ' ' &&
      after?.gap === ' ' &&
      !/^(?:I|he|she|we|they)$/.test(after.text);
    return who && whom && who !== whom && isDeed
      ? { who, did: baseOf(verb.key), whom, text: `${before?.text} ${verb.text} ${after.text}` }
      : [];
  });
}

/** "Tom hit Ruth" for "Ruth hit Tom". */
export function swappedRoles(written: Token[], answers: Token[][]): string[] {
  const hers = new Set(answers.flatMap(deedsOf).map(({ who, did, whom }) => `${who} ${did} ${whom}`));
  return deedsOf(written)
    .filter(({ who, did, whom }) => hers.has(`${whom} ${did} ${who}`) && !hers.has(`${who} ${did} ${whom}`))
    .map(({ text }) => text);
}
