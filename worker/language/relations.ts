// Relations are stored under their usual English word, whatever her language.
import type { InterviewRules, Mention } from './hearing';

/** Words for one relation are joined by "/", the usual one first. */
const RELATIONS_BY_KIND: [Mention['kind'], string][] = [
  [
    'elder',
    'mother/mom/mum/mama/mamma/momma/mommy/mummy/ma father/dad/daddy/papa/pa/pop grandmother/grandma/granny/nana/gran',
  ],
  ['elder', 'grandfather/grandpa/granddad/grandad aunt/auntie uncle stepmother stepfather godmother godfather'],
  ['elder', 'great-grandmother great-grandfather great-aunt great-uncle mother-in-law father-in-law'],
  ['peer', 'brother sister cousin friend half-brother half-sister stepbrother stepsister brother-in-law sister-in-law'],
  ['partner', 'husband wife'],
  ['child', 'son daughter grandson granddaughter niece nephew stepson stepdaughter great-grandson great-granddaughter'],
  ['acquaintance', 'teacher neighbor/neighbour boss coach roommate mentor landlady son-in-law daughter-in-law'],
];

export const RELATIONS = new Map(
  RELATIONS_BY_KIND.flatMap(([kind, list]) =>
    list.split(' ').flatMap((group) => {
      const forms = group.split('/');
      return forms.map((form) => [form, { kind, relation: forms[0] ?? form, forms }] as const);
    }),
  ),
);

export const kindOf: InterviewRules['kindOf'] = (relation) =>
  relation === 'partner' ? relation : (RELATIONS.get(relation ?? '')?.kind ?? 'acquaintance');
