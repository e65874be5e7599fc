import type { Someone } from '../../../schema/life';
import type { InterviewRules } from '../../language/hearing';
import { type Known, peopleIn } from '../../people/life';
import { isOnlyOne } from '../../people/same-person';
import { type Avoided, touchesAvoided } from './rules';

/** A relation is kept as its English word, and her questions may be in another language: "su padrastro". */
function kinWord(person: Someone, { labelOf }: InterviewRules): string | undefined {
  const label = labelOf({ ...person, name: null });
  return label === labelOf({ ...person, name: null, relation: null }) ? undefined : label.split(' ').at(-1);
}

/** Every way in which a question could name someone. With no label, these are never shown or sent to a model. */
export function waysToName(person: Someone, rules?: InterviewRules): Avoided[] {
  const { name, relation } = person;
  const kin = relation && (!name || isOnlyOne(relation)) ? [relation, rules && kinWord(person, rules)] : [];
  const ways = [name, ...kin];
  return ways.flatMap((value) => (value ? { id: value, kind: 'subject', value, label: '' } : []));
}

/** Ruling out "my husband" rules out Walt, and the other way round, even if only a private answer links them. */
export function underEveryName(avoided: Avoided[], known: Known): Avoided[] {
  const subjects = avoided.filter(({ kind }) => kind === 'subject');
  if (subjects.length === 0) return avoided;
  const named = peopleIn({ ...known, hidden: new Set() }).filter(({ name, relation }) =>
    touchesAvoided(`${name ?? ''} ${relation ?? ''}`, subjects),
  );
  return [...avoided, ...named.flatMap((person) => waysToName(person))];
}
