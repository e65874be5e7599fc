import { wordSet } from '../../../schema/words';
import { RELATIONS } from '../relations';

export { RELATIONS };

/** These go before a first name. */
export const FAMILY_TITLES = wordSet('aunt auntie uncle cousin grandma grandpa granny');
export const TITLES = wordSet('mr mrs ms miss dr professor rev sgt');

export function formsOf(relation: string): string[] {
  return RELATIONS.get(relation)?.forms ?? [relation];
}
