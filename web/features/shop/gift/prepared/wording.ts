import { m } from '#messages';
import type { PreparedItem } from '../../../../../schema/prepared';

/** A relation is stored as its English word. */
export const relationName = (relation: string): string => m.prepared_wording_relation({ relation });

export function aboutPerson({ relation, dead }: PreparedItem & { kind: 'person' }): string {
  return [relation && relationName(relation), dead && m.prepared_wording_has_died()].filter(Boolean).join(', ');
}
