import type { Someone } from '../../../schema/life';
import { type Known, peopleIn } from '../../people/life';
import { isOnlyOne } from '../../people/same-person';
import { type Avoided, touchesAvoided } from './rules';

/** Every way in which a question could name someone. With no label, these are never shown or sent to a model. */
export function waysToName({ name, relation }: Someone): Avoided[] {
  const ways = [name, !name || isOnlyOne(relation) ? relation : null];
  return ways.flatMap((value) => (value ? { id: value, kind: 'subject', value, label: '' } : []));
}

/** Ruling out "my husband" rules out Walt, and the other way round, even if only a private answer links them. */
export function underEveryName(avoided: Avoided[], known: Known): Avoided[] {
  const subjects = avoided.filter(({ kind }) => kind === 'subject');
  if (subjects.length === 0) return avoided;
  const named = peopleIn({ ...known, hidden: new Set() }).filter(({ name, relation }) =>
    touchesAvoided(`${name ?? ''} ${relation ?? ''}`, subjects),
  );
  return [...avoided, ...named.flatMap(waysToName)];
}
