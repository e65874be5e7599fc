import { isStaying } from '../../schema/answers';
import { HOUR } from '../../schema/calendar';
import type { Hearing, InterviewRules } from '../language/hearing';
import { rulesFor } from '../language/rules';
import { hashToken } from '../platform/tokens';
import { continuesStory } from '../questions/follow-ups';
import { sketchTopicOf } from '../questions/sketch';
import type { Lately, Notes } from './notes';
import type { JustTold } from './situation';

/** Later than this she no longer has it in mind, and "I am so sorry" would come out of the blue. */
const SITTING_MS = 12 * HOUR;

export const isOfThisSitting = (when: Date | null, now: Date): boolean => Number(now) - Number(when) < SITTING_MS;

export function markOf(text: string): string {
  return hashToken(text).slice(0, 10);
}

const hearings = new WeakMap<object, Hearing>();

/** Once for each row, however many ask. */
export function hearAnswer(answer: Pick<Lately, 'questionId' | 'text'>, { hear }: InterviewRules): Hearing {
  const hearing = hearings.get(answer) ?? hear(answer.text, sketchTopicOf(answer.questionId));
  hearings.set(answer, hearing);
  return hearing;
}

export function justToldIn({ newest, interview, unheard }: Notes, language: string, now: Date): JustTold | undefined {
  if (!newest || newest.visibility === 'private' || !isOfThisSitting(newest.completedAt, now)) return undefined;
  const { id: answerId, questionId, text } = newest;
  if (interview?.used.includes(markOf(answerId))) return undefined;
  const { interview: rules, asideIn } = rulesFor(language);
  const hearing = rules && hearAnswer(unheard.find(({ id }) => id === answerId) ?? newest, rules);
  const mourned = (hearing?.facts ?? []).flatMap((fact) =>
    fact.kind === 'person' && fact.dead && !fact.ifKnown
      ? { name: null, relation: null, dead: true, leaveAlone: false, ...fact }
      : [],
  );
  return {
    answerId,
    gravity: hearing?.gravity ?? (sketchTopicOf(questionId) === 'losses' && mourned[0] ? 'death' : undefined),
    aside: asideIn(text, continuesStory(questionId)),
    cheerful: hearing?.cheerful,
    stayedWith: isStaying(questionId),
    mourned,
  };
}
