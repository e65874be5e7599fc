// What an answer tells of her people and years. In doubt it learns nothing, since she can add it herself.
import { type Kin, kinOf, type LifeFact } from '../../../../schema/life';
import { endsSentence, type Word } from '../../../../schema/words';
import type { SketchTopic } from '../../hearing';
import { tokenize } from '../../tokens';
import { capitalized, phraseAt } from '../../words';
import { CALENDAR } from '../known-names';
import { findFigures } from '../numbers';
import { RELATIONS } from '../relations';
import { diedAt, hasDied, isListedAt, pronounDiedAt } from './deaths';
import { isDoubtful, isPerson, leadUp, type Sighting } from './mention';
import { nameAt } from './people';

type Person = Extract<LifeFact, { kind: 'person' }>;

interface Setting {
  /** Whether the text has capitals to go by. */
  cased: boolean;
  /** The part of the sketch that she was asked for, if any. */
  topic?: SketchTopic;
  cruel?: Sighting;
}

const NEVER: [Kin, RegExp][] = [
  [
    'sibling',
    /\bi(?: was|'m| am) (?:an|the|their) only (?:child|one)\b|\bi (?:never had|had no|didn't have)(?: any)? (?:siblings|brothers? (?:or|and|nor) sisters?)|(?:^|\b(?:were|was|had) )no (?:siblings|brothers? (?:or|no|and no|nor) sisters?)|\bi was all (?:they had|that came)\b/,
  ],
  [
    'partner',
    /\bi(?: have|'ve)? never (?:did )?(?:married|marry|got married|been married)\b(?! (?:again|him|her))|\bi (?:stayed|remained) (?:single|a bachelor|a spinster)/,
  ],
  [
    'child',
    /\b(?:i|we) (?:never (?:did )?ha(?:d|ve)|had no|couldn't have|could not have|didn't have|have no|were never blessed with)(?: any)? (?:children|kids)\b(?! (?:until|till|yet|then|at))|\b(?:no children|(?:children|babies) (?:never came|(?:didn't|did not) come))\b(?= (?:of|for|came|to us)|$)|\bwe were childless\b/,
  ],
];
const SKETCHED_KIN: Partial<Record<SketchTopic, Kin>> = { siblings: 'sibling', partners: 'partner', children: 'child' };

/** What the bank would otherwise ask again, by the subjects in questions/bank/subjects.ts. */
const TOLD = Object.entries({
  wedding: /\b(?:our|my) wedding\b|\b(?:we|i) (?:got|were|was) married (?:in|at|on)\b/,
  meeting: /\b(?:i|we) (?:first )?met (?:my (?:\w+ )?(?:husband|wife)|(?:\w+ )?at an?|(?:\w+ )?at the)\b/,
  proposal: /\b(?:he|she|i) proposed\b|\basked (?:me|her) to marry\b/,
  'first-job': /\bmy first (?:real |proper )?job\b/,
  'first-pay': /\bmy first (?:pay|wage)/,
  'first-date': /\b(?:my|our) first date\b/,
  'leaving-home': /\bi left home\b/,
  'leaving-school': /\bi (?:had to leave|left|quit) school\b/,
  naming: /\b(?:i was named|named me) (?:after|for)\b/,
  'parents-met': /\bmy (?:parents|mother and father) met\b/,
  'earliest-memory': /\bmy (?:very )?(?:first|earliest) memory\b/,
  'best-friend': /\bmy best friend (?:was|at school|growing up)\b/,
  teacher: /\bmy favou?rite teacher\b/,
  retiring: /\b(?:when|after) i retired\b|\bi retired (?:in|at|from)\b/,
  service: /\bi (?:was (?:drafted|called up)|joined the (?:army|navy|air force))\b/,
});

const TRADES = `nurse teacher farmer doctor secretary engineer carpenter miner mechanic seamstress clerk librarian midwife driver
  welder cook waitress soldier sailor bookkeeper accountant typist electrician plumber baker butcher tailor machinist lawyer`;
const WORK = new RegExp(
  `\\bi (?:(?:worked|trained|qualified) as an? ((?:\\w+ )??\\w+)(?= (?:for|in|at|until|and|with|when|after|all)\\b| ?$)|(?:was|became) an? ((?:\\w+ )?(?:${TRADES.split(/\s+/).join('|')}))\\b)`,
);

function sentencesOf(words: Word[]): [start: number, end: number][] {
  const ends = [...words.keys()].filter((at) => at === words.length - 1 || endsSentence(words[at] as Word));
  return ends.map((end, at) => [(ends[at - 1] ?? -1) + 1, end + 1]);
}

function yearNear(words: Word[], at: number, reach = 12): number | null {
  const before = leadUp(words, at, reach);
  const length = words.slice(at, at + reach).findIndex(endsSentence) + 1 || reach;
  const figures = findFigures(tokenize(`${before.join(' ')} ${phraseAt(words, at, length)}`));
  return Number(figures.find(({ value }) => /^(?:19|20)\d\d$/.test(value))?.value) || null;
}

function toPerson({ subject, label, relation }: Sighting): Person {
  if (RELATIONS.has(subject) && !relation) return { kind: 'person', relation: subject };
  const name = label.split(' ').slice(label.toLowerCase().split(' ').indexOf(subject)).join(' ');
  return { kind: 'person', name: relation ? name : label, ...(relation && { relation }) };
}

/** Those whom the sightings pass over: "our son Tom", "my brothers, Tom and Ed", "I married Walt", "Walt was my husband". */
function othersAt(words: Word[], at: number, cased: boolean, topic?: SketchTopic): Person[] {
  const key = words[at]?.key ?? '';
  if (words[at]?.quoted || isDoubtful(leadUp(words, at, 4))) return [];
  const wed = key === 'married' || (key === 'met' && /\bwe (?:(?:were|got) )?married\b/.test(phraseAt(words, at, 25)));
  if (wed && leadUp(words, at, 1).join() === 'i') {
    const [name] = nameAt(words, at + 1, cased);
    return name ? [{ kind: 'person', name, relation: 'partner' }] : [];
  }
  const [bare] = words[at - 1] && !endsSentence(words[at - 1] as Word) ? [] : nameAt(words, at, cased);
  if (bare && diedAt(words, at + 1)) return [{ kind: 'person', name: bare, ifKnown: true }];
  if (key === 'parents' && words[at - 1]?.key === 'my')
    return ['mother', 'father'].map((relation) => ({ kind: 'person', relation }));
  const word = topic === 'children' ? key.replace(/^boy/, 'son').replace(/^girl/, 'daughter') : key;
  const relation = (RELATIONS.get(word) ?? RELATIONS.get(word.replace(/s$/, '')))?.relation;
  const lead = leadUp(words, at, 7).join(' ');
  if (
    !relation ||
    !(
      /\b(?:my|our)(?: \w+)?$|\b(?:i|we) ha(?:d|ve) (?:\w+ ){0,4}\w+$/.test(lead) ||
      (topic && /\b(?:an?|one|two|three|four)(?: \w+)?$/.test(lead))
    )
  )
    return [];
  if (/\bwas my$/.test(lead) && kinOf(relation) === 'partner' && nameAt(words, at - 3, cased).length > 0)
    return nameAt(words, at - 3, cased)
      .slice(0, 1)
      .map((name) => ({ kind: 'person', name, relation }));
  if (endsSentence(words[at] as Word)) return [];
  const names: string[] = [];
  for (let next = at + (/^(?:called|named|was|were)$/.test(words[at + 1]?.key ?? '') ? 2 : 1); ; next++) {
    const name = nameAt(words, next, cased);
    if (name[0]) names.push(name.join(' '));
    else if (words[next]?.key !== 'and' || names.length === 0) break;
    next += Math.max(0, name.length - 1);
    if (!word.endsWith('s') || endsSentence(words[next] as Word)) break;
  }
  if (names.length === 0 && /\bour(?: \w+)?$/.test(lead) && /^(?:son|daughter)$/.test(word))
    return [{ kind: 'person', relation }];
  return /^(?:mother|father)$/.test(relation) ? [] : names.map((name) => ({ kind: 'person', name, relation }));
}

function peopleIn(words: Word[], sightings: Sighting[], { cased, topic, cruel }: Setting): Person[] {
  const seen = sightings
    .filter((one) => isPerson(one))
    .map((one) => ({ at: one.at, person: { ...toPerson(one), ...(one === cruel && { leaveAlone: true }) } }));
  const others = [...words.keys()].flatMap((at) => othersAt(words, at, cased, topic).map((person) => ({ at, person })));
  const all = [...seen, ...others].sort((a, b) => a.at - b.at);
  // "He died" is about the one person in that sentence or the one before.
  const mourned = sentencesOf(words).flatMap(([start, end], index, sentences) => {
    const at = [...words.keys()].slice(start, end).find((one) => pronounDiedAt(words, one));
    const near = all.filter((one) => at !== undefined && one.at < at && one.at >= (sentences[index - 1]?.[0] ?? 0));
    const who = new Set(near.flatMap(({ person }) => person.relation ?? []));
    return who.size <= 1 ? near.slice(-1) : [];
  });
  return all.map((one) => {
    const dead =
      mourned.includes(one) ||
      hasDied(words, one.at, one.person.name) ||
      (topic === 'losses' && isListedAt(words, one.at));
    return { ...one.person, ...(dead && { dead }) };
  });
}

function birthIn(words: Word[], sightings: Sighting[], topic?: SketchTopic): LifeFact[] {
  const at = words.findIndex(
    (_, index) =>
      (phraseAt(words, index, 3) === 'i was born' || (index === 0 && /^born (?:in|on)$/.test(phraseAt(words, 0, 2)))) &&
      !words[index]?.quoted,
  );
  if (at < 0 && topic !== 'birth') return [];
  const year = yearNear(words, Math.max(0, at + 2));
  const afterIn = words.findIndex(
    (word, index) =>
      index > at &&
      index < at + 12 &&
      words[index - 1]?.key === 'in' &&
      /^\p{Lu}\p{Ll}/u.test(word.text) &&
      !CALENDAR.has(word.key),
  );
  const named = words
    .slice(afterIn, afterIn + 3)
    .findIndex(
      (word, index, some) => index > 0 && (some[index - 1]?.after !== ' ' || !/^\p{Lu}\p{Ll}/u.test(word.text)),
    );
  const place =
    sightings.find(
      ({ kind, at: where }) => kind === 'birthplace' || (kind === 'place' && where > at && where < at + 10),
    )?.label ??
    (afterIn > 0
      ? words
          .slice(afterIn, afterIn + (named < 0 ? 3 : named))
          .map(({ text }) => text)
          .join(' ')
      : undefined);
  return year || place ? [{ kind: 'born', ...(year && { year }), ...(place && { place }) }] : [];
}

export function learn(words: Word[], sightings: Sighting[], setting: Setting): LifeFact[] {
  const { topic } = setting;
  const sentences = sentencesOf(words).map(([start, end]) => ({
    start,
    said: words
      .slice(start, end)
      .flatMap((word) => (word.quoted ? [] : word.key))
      .join(' '),
  }));
  const says = (pattern: RegExp): boolean => sentences.some(({ said }) => pattern.test(said));
  const saysNone = (kin: Kin): boolean =>
    topic !== undefined &&
    SKETCHED_KIN[topic] === kin &&
    /^(?:no|none|never|nobody|no one|i didn't|we didn't)\b/.test(sentences[0]?.said ?? '') &&
    words.length < 8;
  const moves = sightings.filter(
    ({ kind, at }) => kind === 'place' && /\b(?:moved|emigrated|settled|lived)\b/.test(leadUp(words, at, 5).join(' ')),
  );
  const facts: LifeFact[] = [
    ...birthIn(words, sightings, topic),
    ...peopleIn(words, sightings, setting),
    ...NEVER.flatMap(([kin, pattern]): LifeFact[] => (says(pattern) || saysNone(kin) ? [{ kind: 'never', kin }] : [])),
    ...moves.map(({ label, at }): LifeFact => ({ kind: 'move', what: label, year: yearNear(words, at, 6) })),
    ...sentences.flatMap(({ said, start }): LifeFact[] => {
      const [, trained, became] = said.match(WORK) ?? [];
      const what = trained ?? became;
      return what && !isDoubtful(said.split(' '))
        ? [{ kind: 'work', what: capitalized(what), year: yearNear(words, start) }]
        : [];
    }),
    ...TOLD.flatMap(([subject, pattern]): LifeFact[] =>
      words.length >= 20 && says(pattern) ? [{ kind: 'told', subject }] : [],
    ),
  ];
  return [...new Map(facts.map((fact) => [JSON.stringify(fact), fact])).values()];
}
