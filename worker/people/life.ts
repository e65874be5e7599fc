// Her people and years: what her answers tell, under what she has corrected.
import {
  HERSELF,
  kinOf,
  type Learned,
  type LifeEntry,
  type LifeEvent,
  type LifeFact,
  type PeopleAndYears,
} from '../../schema/life';
import { wordsOf } from '../language/tokens';
import { hashToken } from '../platform/tokens';
import { type Gathered, sameRelation, unite } from './same-person';

export interface Known {
  /** By answer. */
  learned: Record<string, Learned>;
  entries: { id: string; entry: LifeEntry }[];
  /** Her private answers. */
  hidden: Set<string>;
}

export const keyOf = (name: string): string => hashToken(wordsOf(name).join(' ')).slice(0, 12);

export function factsOf<Kind extends LifeFact['kind']>(
  { learned, hidden }: Known,
  ...kinds: Kind[]
): (LifeFact & { kind: Kind; source: string })[] {
  const isWanted = (fact: LifeFact): fact is LifeFact & { kind: Kind } => kinds.includes(fact.kind as Kind);
  return Object.entries(learned).flatMap(([source, { facts }]) =>
    hidden.has(source) ? [] : facts.filter(isWanted).map((fact) => ({ ...fact, source })),
  );
}

const NOBODY = { name: null, relation: null, dead: false, leaveAlone: false };

function corrected(person: Gathered): Gathered {
  return Object.assign({}, person, ...person.entries.map(({ entry }) => entry));
}

function isAbout({ of }: LifeEntry, person: Gathered): boolean {
  if (!of) return false;
  if (of.names.length === 0) return sameRelation(of.relation, person.relation);
  const related = !of.relation || !person.relation || sameRelation(of.relation, person.relation);
  return related && person.names.some((name) => of.names.includes(keyOf(name)));
}

/** With those that she has removed. Each has the id under which her next correction of it is kept. */
export function peopleIn(known: Known): (Gathered & { id: string; removed?: boolean })[] {
  const spoken = factsOf(known, 'person');
  const isSomeone = ({ name, ifKnown }: (typeof spoken)[number]): boolean =>
    !ifKnown ||
    spoken.some((other) => !other.ifKnown && other.name === name) ||
    known.entries.some(({ entry }) => entry.name === name);
  const alike = Map.groupBy(spoken.filter(isSomeone), ({ name, relation }) => `${name} ${relation}`);
  const told = unite(
    [...alike.values()].map((facts) => {
      const { name = null, relation = null } = facts[0] ?? {};
      const [dead, leaveAlone] = [facts.some((one) => one.dead), facts.some((one) => one.leaveAlone)];
      const sources = [...new Set(facts.map(({ source }) => source))];
      return { name, relation, dead, leaveAlone, names: name ? [name] : [], sources, entries: [] };
    }),
  );
  const added: Gathered[] = [];
  for (const row of known.entries.filter(({ id, entry }) => id !== HERSELF && !entry.kind)) {
    const { of } = row.entry;
    const [only, ...others] = told.filter((one) => isAbout(row.entry, one));
    // An entry for "your sister" is not about Ruth, if there is also Ann.
    const person =
      others.length === 0 ? only : [only, ...others].find((one) => Boolean(one?.name) === Boolean(of?.names[0]));
    if (person) person.entries.push(row);
    else if (!of) added.push({ ...NOBODY, names: [], sources: [], entries: [row] });
  }
  // By giving "your husband" a name she may have made two into one.
  return unite([...told, ...added].map(corrected)).map((person) => ({
    ...corrected(person),
    id: person.entries.at(-1)?.id ?? keyOf(`${person.relation} ${person.name}`),
  }));
}

export function eventsIn(known: Known): (LifeEvent & { id: string; sources: string[]; removed?: boolean })[] {
  const entries = known.entries.filter(({ entry }) => entry.kind);
  const told = [...Map.groupBy(factsOf(known, 'move', 'work'), ({ kind, what }) => keyOf(`${kind} ${what}`))].flatMap(
    ([id, same]) =>
      same.slice(0, 1).map(({ kind, what }) => {
        const row = entries.find(({ entry }) => entry.kind === kind && entry.of?.names.includes(keyOf(what)));
        const year = same.find((one) => one.year)?.year ?? null;
        return { kind, what, year, ...row?.entry, id: row?.id ?? id, sources: same.map(({ source }) => source) };
      }),
  );
  const added = entries.flatMap(({ id, entry: { of, kind, what, year = null, removed } }) =>
    !of && kind && what ? { id, kind, what, year, removed, sources: [] } : [],
  );
  return [...told, ...added].sort((a, b) => (a.year ?? Infinity) - (b.year ?? Infinity) || 0);
}

/** What she has typed comes first, then her profile, then her answers. */
export function birthIn(known: Known, dateOfBirth: string | null): PeopleAndYears['born'] {
  const told = factsOf(known, 'born');
  const {
    year = Number(dateOfBirth?.slice(0, 4)) || told.find((one) => one.year)?.year || null,
    place = told.find((one) => one.place)?.place ?? null,
  } = known.entries.find(({ id }) => id === HERSELF)?.entry ?? {};
  return { year, place };
}

export function peopleAndYears(known: Known, dateOfBirth: string | null): PeopleAndYears {
  const people = peopleIn(known)
    .filter(({ removed }) => !removed)
    .map(({ id, name, relation, dead, leaveAlone, sources }) => ({ id, name, relation, dead, leaveAlone, sources }));
  const denied = [...new Set(factsOf(known, 'never').map(({ kin }) => kin))];
  return {
    born: birthIn(known, dateOfBirth),
    people,
    never:
      known.entries.find(({ id }) => id === HERSELF)?.entry.never ??
      denied.filter((kin) => !people.some(({ relation }) => kinOf(relation) === kin)),
    events: eventsIn(known)
      .filter(({ removed }) => !removed)
      .map(({ id, kind, what, year, sources }) => ({ id, kind, what, year, sources })),
  };
}
