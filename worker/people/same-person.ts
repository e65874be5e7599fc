import { kinOf, type LifeEntry, type Someone } from '../../schema/life';

/** Someone as one or more answers and entries have them. */
export interface Gathered extends Someone {
  /** Every form of the name that her answers use. */
  names: string[];
  sources: string[];
  entries: { id: string; entry: LifeEntry }[];
}

/** "My husband" is one person, and "my sister" may be any of several. */
export const isOnlyOne = (relation: string | null): boolean =>
  kinOf(relation) === 'partner' || /^(?:step)?(?:mother|father)$/.test(relation ?? '');

export function sameRelation(one: string | null, other: string | null): boolean {
  return one === other || ([one, other].includes('partner') && kinOf(one) === kinOf(other));
}

/** "Walt" and "Walt Brown". */
export function sameName(one: string, other: string): boolean {
  const [mine, theirs] = [`${one} `.toLowerCase(), `${other} `.toLowerCase()];
  return mine.startsWith(theirs) || theirs.startsWith(mine);
}

function absorb(person: Gathered, other: Gathered): void {
  if ((other.name?.length ?? 0) > (person.name?.length ?? 0)) person.name = other.name;
  if (person.relation === 'partner') person.relation = other.relation ?? person.relation;
  person.dead ||= other.dead;
  person.leaveAlone ||= other.leaveAlone;
  person.names = [...new Set([...person.names, ...other.names])];
  person.sources = [...new Set([...person.sources, ...other.sources])];
  person.entries = [...person.entries, ...other.entries];
}

function candidatesFor({ name, relation }: Gathered, people: Gathered[]): Gathered[] {
  const related = people.filter((one) => relation === null || sameRelation(one.relation, relation));
  if (name) return related.filter((one) => one.name && sameName(one.name, name));
  const nameless = related.filter((one) => !one.name);
  return nameless.length > 0 ? nameless : related;
}

/** One person under two names is one person. Where it is unsure who is meant, nobody is given another's fate. */
export function unite(sightings: Gathered[]): Gathered[] {
  const vagueness = ({ name, relation }: Gathered): number => (name ? (relation ? 0 : 1) : 2);
  const people: Gathered[] = [];
  for (const one of sightings.toSorted((a, b) => vagueness(a) - vagueness(b))) {
    const [first, ...others] = candidatesFor(one, people);
    const isSure = first && others.length === 0 && (one.name || !first.name || isOnlyOne(one.relation));
    if (isSure) absorb(first, one);
    else if (!first || one.dead || one.leaveAlone || one.entries.length > 0) people.push({ ...one });
  }
  return people;
}
