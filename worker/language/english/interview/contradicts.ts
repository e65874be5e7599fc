import { kinOf } from '../../../../schema/life';
import type { InterviewRules } from '../../hearing';
import { wordsOf } from '../../tokens';
import { formsOf, RELATIONS } from '../relations';

const PLURALS = { sibling: 'siblings?', partner: 'marriage|wedding|spouse', child: 'children|kids|grandchild(?:ren)?' };

export const contradicts: InterviewRules['contradicts'] = (question, { people, never }) => {
  const said = ` ${wordsOf(question).join(' ')} `;
  const hers = [...said.matchAll(/ your (?:own |older |younger |first |little )?(\S+)/g)].map(([, word = '']) => word);
  const presumes = never.some((kin) =>
    hers.some(
      (word) =>
        kinOf(RELATIONS.get(word.replace(/s$/, ''))?.relation ?? null) === kin ||
        new RegExp(`^(?:${PLURALS[kin]})$`).test(word),
    ),
  );
  const revives = people
    .filter(({ dead }) => dead)
    .some(({ name, relation }) => {
      const alone = relation && !people.some((other) => other.relation === relation && !other.dead);
      const forms = alone ? formsOf(relation).map((form) => `your ${wordsOf(form).join(' ')}`) : [];
      const who = `(?:${[...forms, ...wordsOf(name ?? '').slice(0, 1), '#'].join('|')})`;
      const now = `(?:does|is|will|do you (?:see|visit|talk to|speak to|call)|(?:do|are) you and) (?:your \\S+ )?${who}`;
      return new RegExp(` (?:${now}|${who} (?:is|does|lives|likes|thinks|says|these days|nowadays)) `).test(said);
    });
  return presumes || revives;
};
