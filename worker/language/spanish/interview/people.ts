import type { Mention } from '../../hearing';
import { kindOf } from '../../relations';
import type { Token } from '../../tokens';
import { capitalized } from '../../words';
import { ALSO_NAMES, GIVEN_NAMES, PARTICLES, TITLES } from '../known-words';
import { nameAt } from '../names';
import { RELATIONS } from '../relations';
import { ahead, leadUp } from '../sentences';

/** Where in its sentence something is spoken of. */
export interface Sighting {
  at: number;
  end: number;
  mention: Mention;
  name?: string;
  relation?: string;
}

export const spelled = (tokens: Token[]): string => tokens.map(({ gap, text }, at) => (at ? gap : '') + text).join('');

export const asName = (tokens: Token[]): string =>
  spelled(tokens.map((token) => (PARTICLES.has(token.key) ? token : { ...token, text: capitalized(token.text) })));

/** Whether what follows is denied, or only wished for or feared. */
export const isDoubtful = (tokens: Token[], at: number): boolean =>
  /\b(?:no|nunca|ni|si|casi|ojala|queria|sonaba|sone|crei|creia|pense|temia)\b/.test(
    leadUp(tokens, at, tokens[at]?.gap.includes(',') ? 0 : 4),
  );

const BEFORE_RELATION = /^(?:mejor|querid[oa]|buena?|gran|viej[oa]|pobre|difunt[oa]|primera?|segund[oa]|unic[oa])$/;
/** A saint, a street or a school that bears somebody's name. */
const NO_PERSON =
  /\b(?:san|santa|santo|calle|avenida|plaza|colegio|escuela|teatro|hotel|rio|puerto|virgen|nino|en|rey|reina)$/;

function sighting(at: number, end: number, label: string, name: string, relation?: string): Sighting {
  const subject = name.split(' ')[0]?.toLowerCase() || (relation ?? '');
  const kind = kindOf(relation ?? null);
  const weight = relation ? (name ? 6 : 4) : 3;
  const mention: Mention = { subject, label, relation: (name && relation) || null, kind, tone: 'plain', weight };
  return { at, end, mention, name: name || undefined, relation };
}

function relativeAt(tokens: Token[], at: number): Sighting | undefined {
  if (!/^(?:mi|nuestr[oa])$/.test(tokens[at]?.key ?? '') || tokens[at]?.text === 'mí') return undefined;
  const start = at + (BEFORE_RELATION.test(tokens[at + 1]?.key ?? '') ? 2 : 1);
  const length = RELATIONS.has(ahead(tokens, start, 2)) && tokens[start + 1]?.gap === ' ' ? 2 : 1;
  const found = RELATIONS.get(ahead(tokens, start, length));
  if (!found || tokens[start]?.gap !== ' ') return undefined;
  const end = start + length;
  const link = /^(?:se llama(?:ba)?|dona|don|mayor|menor)\b/.exec(ahead(tokens, end, 2))?.[0].split(' ').length ?? 0;
  const joined = tokens.slice(end, end + link + 1).every(({ gap }) => gap === ' ');
  const name = joined ? nameAt(tokens, end + link) : [];
  // "Su amigo" could be anybody.
  if (found.relation === 'friend' && name.length === 0) return undefined;
  const label = `su ${found.word} ${asName(name)}`.trim();
  return sighting(at, name.length > 0 ? end + link + name.length : end, label, asName(name), found.relation);
}

const HONORIFICS = new Map(Object.entries({ don: 'don', d: 'don', dona: 'doña', dna: 'doña' }));
/** "Conocí a", "un vecino llamado": whoever follows was in her life. */
const INTRODUCED =
  /\b(?:(?:conoci|conocimos|me present(?:o|aron)|visite|visitamos|trate) (?:a|al \w+|a la \w+)|(?:amig[oa]|vecin[oa]|senora?|muchach[oa]|chic[oa]|nin[oa]|joven|hombre|mujer|novi[oa]|companer[oa]) (?:llamad[oa]|que se llamaba)|amig[oa] (?:el|la) \w+)$/;

function acquaintanceAt(tokens: Token[], at: number): Sighting | undefined {
  const key = tokens[at]?.key ?? '';
  const title = HONORIFICS.get(key);
  const name = nameAt(tokens, title ? at + 1 : at);
  const isWithinName = at > 1 && tokens[at - 1]?.capitalized && tokens[at]?.gap === ' ';
  if (name.length === 0 || (title ? !/^\.? $/.test(name[0]?.gap ?? '') : isWithinName)) return undefined;
  const end = at + name.length + (title ? 1 : 0);
  const found = sighting(at, end, `${title ?? ''} ${asName(name)}`.trim(), asName(name));
  const lead = leadUp(tokens, at, 5);
  if (title || (INTRODUCED.test(lead) && (name.length > 1 || !TITLES.has(tokens[at - 1]?.key ?? '')))) return found;
  const isGiven = GIVEN_NAMES.has(key) || (ALSO_NAMES.has(key) && name.length > 1);
  if (!isGiven || NO_PERSON.test(lead)) return undefined;
  // She may only have read or heard of somebody whom she names in full, unless they did something together.
  const isTogether =
    /\b(?:con|amig[oa])$/.test(lead) || /^(?:(?:que|quien) )?(?:me|nos|y yo)\b/.test(ahead(tokens, end, 2));
  const isKnown = name.length === 1 ? key !== 'jesus' : isTogether;
  return isKnown ? found : { ...found, mention: { ...found.mention, weight: 0 } };
}

export function peopleIn(sentence: Token[]): Sighting[] {
  const found: Sighting[] = [];
  for (let at = 0; at < sentence.length; at++) {
    const one = relativeAt(sentence, at) ?? acquaintanceAt(sentence, at);
    if (one) at = one.end - 1;
    if (one?.mention.weight) found.push(one);
  }
  return found;
}
