import { kinOf } from '../../../../schema/life';
import type { InterviewRules } from '../../hearing';
import { wordsOf } from '../../tokens';
import { RELATIONS } from '../relations';

export const contradicts: InterviewRules['contradicts'] = (question, { people, never }) => {
  const said = ` ${wordsOf(question).join(' ')} `;
  const presumes = [...said.matchAll(/ sus? (\w+)/g)].some(([, word = '']) => {
    const relation = /^(?:boda|matrimonio)$/.test(word) ? 'partner' : RELATIONS.get(word.replace(/s$/, ''))?.relation;
    return never.some((kin) => kin === kinOf(relation ?? null));
  });
  const revives = people.some(({ name, relation, dead }) => {
    if (!dead) return false;
    const alone = !people.some((other) => other.relation === relation && !other.dead);
    const forms = [...RELATIONS].flatMap(([word, one]) => (alone && one.relation === relation ? `su ${word}` : []));
    const who = [...forms, ...wordsOf(name ?? '').slice(0, 1), '#'].join('|');
    return new RegExp(
      ` (?:como (?:es|esta)|vive|hace|piensa|opina|dice|(?:ve|visita|llama) a|habla con) (?:su \\w+ )?(?:${who}) `,
    ).test(said);
  });
  return presumes || revives;
};
