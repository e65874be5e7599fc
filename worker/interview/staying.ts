// What is said and asked when she has told something grave, or wants to go on.

import type { Question } from '../../schema/answers';
import type { Gravity, InterviewRules } from '../language/hearing';
import { BANK_LANGUAGE } from '../language/rules';
import { touchesAvoided } from './avoided/rules';
import { aliasesOf, leastUsed } from './follow-up';
import { markOf } from './just-told';
import type { Choice, JustTold, Situation } from './situation';

/** These are never asked into: she is asked whether to go on at all, and who may read it. */
export const needsConsent = (gravity: Gravity | undefined): boolean => gravity === 'violence' || gravity === 'shame';

/** One gentle question is company. A second is prying. */
export const mustStay = (told: JustTold | undefined): told is JustTold & { gravity: Gravity } =>
  told?.gravity !== undefined && !told.stayedWith;

export function continuing(kind: 'stay' | 'more', answerId: string, { stageId, answered }: Situation) {
  return {
    // The same for two requests at once, so that they add one row between them.
    id: `${stageId}.${kind}-${markOf(`${answerId} ${answered.length}`)}`,
    order: answered.length + 1,
    questionStageId: stageId,
    origin: 'follow-up',
    theme: null,
  } satisfies Partial<Question>;
}

export function stay(told: JustTold & { gravity: Gravity }, situation: Situation, rules: InterviewRules): Choice {
  const { answerId, gravity, mourned } = told;
  const { used, avoided = [] } = situation;
  const { questions, onMourned, onSeveral, prompt, consentPrompt } = rules.staying;
  const openings = needsConsent(gravity) ? rules.staying.consentOpenings : rules.staying.openings;
  const [lost] = mourned.toSorted((a, b) => rules.labelOf(b).length - rules.labelOf(a).length);
  const label = lost ? rules.labelOf(lost) : '';
  const isOne = mourned.every(
    (one) => label.includes(one.name ?? one.relation ?? '') || label.includes(rules.labelOf(one)),
  );
  const isNew = lost && !aliasesOf(lost).some((alias) => used.includes(markOf(alias)));
  const named = gravity === 'death' && isNew && isOne && !touchesAvoided(label, avoided);
  const asking = leastUsed(named ? onMourned : gravity === 'death' && !isOne ? onSeveral : questions[gravity], used);
  const unused = openings.filter((one) => !used.includes(markOf(`${one} ${asking}`)));
  const opening = leastUsed(unused.length > 0 ? unused : openings, used);
  return {
    question: {
      ...continuing('stay', answerId, situation),
      question: `${opening} ${asking.replace('#', () => label)}`,
      prompt: needsConsent(gravity) ? consentPrompt : prompt,
      ...(needsConsent(gravity) && { sensitiveAnswerId: answerId }),
    },
    subject: named ? label : null,
    sources: [answerId],
    marks: [asking, opening, `${opening} ${asking}`, ...(named ? aliasesOf(lost) : [])].map(markOf),
  };
}

/** It quotes nothing, so it may follow a private answer too. */
export function tellMore(
  newest: NonNullable<Situation['newest']>,
  situation: Situation,
  rules: InterviewRules,
): Choice {
  const { answerId, isPrivate } = newest;
  const question = leastUsed(rules.more, situation.used);
  return {
    question: {
      ...continuing('more', answerId, situation),
      question,
      prompt: '',
      ...(isPrivate && { sensitiveAnswerId: answerId }),
    },
    subject: null,
    sources: [answerId],
    marks: [markOf(question)],
  };
}

/** Puts a word before the question, if what she has just said calls for one. Each answer is replied to once. */
export function acknowledged(choice: Choice, { justTold, used, rules = BANK_LANGUAGE }: Situation): Choice {
  const kind = justTold?.aside ?? (justTold?.stayedWith ? 'unspoken' : justTold?.gravity);
  if (!justTold || !kind) return choice;
  const acknowledgement = choice.question.acknowledgement ?? leastUsed(rules.staying.acknowledgements[kind], used);
  const marks = [...choice.marks, markOf(justTold.answerId), markOf(acknowledgement)];
  return { ...choice, question: { ...choice.question, acknowledgement }, marks };
}
