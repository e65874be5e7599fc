// What an answer tells of her people and years. In doubt it learns nothing, since she can add it herself.
import type { Kin, LifeFact } from '../../../../schema/life';
import { keysOf } from '../../figures';
import type { SketchTopic } from '../../hearing';
import type { Token } from '../../tokens';
import { nameAt } from '../names';
import { findFigures, isYear } from '../numbers';
import { isOfEitherSex, RELATIONS } from '../relations';
import { ahead, leadUp } from '../sentences';
import { DIED, feelingsIn, LOST } from './gravity';
import { asName, isDoubtful, peopleIn, type Sighting } from './people';
import { placesIn, SETTLED } from './places';

const NEVER: [Kin, SketchTopic, RegExp][] = [
  ['sibling', 'siblings', /\b(?:soy|fui|yo era) hij[oa] unic[oa]\b|\b(?:no|nunca) tuve hermanos(?: ni hermanas)?$/],
  ['partner', 'partners', /\b(?:nunca|jamas) me (?:case|he casado)$/],
  ['child', 'children', /\b(?:no|nunca) (?:tuve|tuvimos|pude tener|pudimos tener) hijos$/],
];
/** By the subjects in questions/bank/subjects.ts. */
const TOLD = Object.entries({
  wedding: /\b(?:mi|nuestra) boda\b|\b(?:me case|nos casamos) en\b/,
  'first-job': /\bmi primer (?:trabajo|empleo)\b/,
  'first-pay': /\bmi primer (?:sueldo|salario)\b/,
  'parents-met': /\bmis (?:padres|papas) se conocieron\b/,
  'earliest-memory': /\bmi primer recuerdo\b/,
  retiring: /\bcuando me jubile\b/,
});
const TRADE =
  /^(?:enfermer|maestr|profesor|costurer|carpinter|miner|mecanic|secretari|cociner|panader|ingenier|abogad|medic|obrer|campesin|agricultor|albanil|chofer|modist|periodist|sastre|comerciante)[oa]?$/;
const YEAR_REACH = 8;
const BEFORE_DEAD = new RegExp(`\\b(?:${DIED}|${LOST})$`);
const HAS_SUBJECT = new RegExp(`\\b(?:el|ella|(?:el|la|mi|su) (?!ano|dia)\\w+) (?:se )?${DIED}$`);
const AFTER_DEAD = new RegExp(`^(?:(?:ya |se (?:me |nos )?)?${DIED}|que en paz descanse)\\b`);

function hasDied(sentence: Token[], { at, end }: Sighting): boolean {
  if (isDoubtful(sentence, at) || !feelingsIn(keysOf(sentence.slice(Math.max(0, at - 4), end + 6))).loss) return false;
  const lead = leadUp(sentence, at, 4);
  // "Cuando el caballo murió mi padre lloró" has its subject already.
  if (BEFORE_DEAD.test(lead) && sentence[at]?.gap === ' ') return !HAS_SUBJECT.test(lead);
  // In "el perro de mi padre murió" and "a mi tía se le murió", it is not they who died.
  return !/\b(?:de|a|con)$/.test(lead) && AFTER_DEAD.test(ahead(sentence, end, 5));
}

/** "Mis hermanas Rosa, Inés y Pilar". Not "hermanos" or "hijos", who may be of both sexes. */
function listedAt(sentence: Token[], at: number): LifeFact[] {
  const plural = /^mis (hermana|hija|tia|nieta)s(?: (son|eran|se llaman|se llamaban))?\b/.exec(ahead(sentence, at, 4));
  if (!plural) return [];
  const relation = RELATIONS.get(plural[1] ?? '')?.relation;
  const facts: LifeFact[] = [];
  for (let next = at + plural[0].split(' ').length; ; ) {
    const name = nameAt(sentence, next);
    if (name.length === 0) return facts;
    facts.push({ kind: 'person', name: asName(name), relation });
    next += name.length + Number(/^[ye]$/.test(sentence[next + name.length]?.key ?? ''));
  }
}

function factsAt(sentence: Token[], at: number, year: number | null): LifeFact[] {
  const lead = leadUp(sentence, at, 3);
  const token = sentence[at];
  if (token && TRADE.test(token.key) && /\b(?:trabaje (?:de|como)|fui|yo era)$/.test(lead) && !isDoubtful(sentence, at))
    return [{ kind: 'work', what: token.text, year }];
  const spouse = lead === 'me case con' && !isDoubtful(sentence, at) ? asName(nameAt(sentence, at)) : '';
  return spouse ? [{ kind: 'person', name: spouse, relation: 'partner' }] : listedAt(sentence, at);
}

/** `cruel` is for an answer that tells of violence. */
export function learn(sentence: Token[], topic: SketchTopic | undefined, cruel: boolean): LifeFact[] {
  const said = keysOf(sentence);
  const years = findFigures(sentence).filter(isYear);
  const year = years.length === 1 ? Number(years[0]?.value) : null;
  const places = placesIn(sentence);
  const place = places.find(({ mention }) => mention.kind === 'birthplace')?.mention.label;
  const yearAt = years[0]?.start ?? 0;
  // Dictation may come as one long sentence.
  const yearNear = (at: number): number | null => (Math.abs(at - yearAt) <= YEAR_REACH ? year : null);
  const isBirthYear =
    /\bnaci\b/.test(leadUp(sentence, yearAt, 12)) || (topic === 'birth' && yearAt < 6 && !/\bnacio\b/.test(said));
  const born = { ...(year && isBirthYear && { year }), ...(place && { place }) };
  const people = peopleIn(sentence).flatMap((one): LifeFact[] => {
    const { name, relation } = one;
    if (!name && isOfEitherSex(relation ?? '')) return [];
    const isListed = topic === 'losses' && !/\b(?:viv[eo]n?|viv[oa]s?|no|queda\w*|sigue\w*|menos|de)\b/.test(said);
    const didIt =
      cruel &&
      /^(?:me|nos|le|abus\w+)\b/.test(ahead(sentence, one.end, 1)) &&
      feelingsIn(ahead(sentence, one.end, 6)).gravity === 'violence';
    return [
      {
        kind: 'person',
        ...(name && { name }),
        ...(relation && { relation }),
        ...((isListed || hasDied(sentence, one)) && { dead: true }),
        ...(didIt && { leaveAlone: true }),
      },
    ];
  });
  const saysNone = /^(?:no|nunca|ninguno)(?: no| nunca)?(?: tuve| tuvimos)?$/.test(said);
  return [
    ...(Object.keys(born).length > 0 ? [{ kind: 'born', ...born } as const] : []),
    ...people,
    ...[...sentence.keys()].flatMap((at) => factsAt(sentence, at, yearNear(at))),
    ...places
      .filter(({ at }) => SETTLED.test(leadUp(sentence, at, 3)))
      .map(({ at, mention }) => ({ kind: 'move', what: mention.label, year: yearNear(at) }) as const),
    ...NEVER.filter(([, asked, pattern]) => pattern.test(said) || (saysNone && topic === asked)).map(
      ([kin]) => ({ kind: 'never', kin }) as const,
    ),
    ...TOLD.filter(([, pattern]) => pattern.test(said)).map(([subject]) => ({ kind: 'told', subject }) as const),
  ];
}
