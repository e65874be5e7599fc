// What her people and years lack: the sketch itself, then a person or a decade with no story.
import type { Question } from '../../schema/answers';
import { ageAt, type Kin, kinOf } from '../../schema/life';
import { stageAtAge } from '../../schema/stages';
import { SKETCH_TOPICS, type SketchTopic } from '../language/hearing';
import { ANSWERED_BY, LIVING, NEEDS, slugOf } from '../questions/bank/subjects';
import { SKETCH, sketchId, sketchTopicOf } from '../questions/sketch';
import { isAvoided } from './avoided/rules';
import { aliasesOf, followUp, type Listening, suitsStage, toneOf } from './follow-up';
import { markOf } from './just-told';
import type { Bearings, Choice } from './situation';

/** More would feel like a form. */
const SKETCHES_IN_A_ROW = 3;
/** Before this many, a stage has not yet had its chance to cover its decades. */
const ANSWERS_BEFORE_DECADES = 10;
const GROWN_UP = 20;

/** Whether she has answered a bank question in passing, or it cannot apply to her. */
export function isMoot({ id }: Question, { told, never, everyone }: Bearings): boolean {
  const slug = slugOf(id);
  return (
    [...told].some((subject) => ANSWERED_BY[subject]?.has(slug)) ||
    never.some((kin) => NEEDS[kin].has(slug)) ||
    (Object.keys(LIVING) as Kin[]).some(
      (kin) => LIVING[kin]?.has(slug) && everyone.some(({ dead, relation }) => dead && kinOf(relation) === kin),
    )
  );
}

function isKnown(topic: SketchTopic, { born, everyone, never, events }: Bearings): boolean {
  const has = (kin: Kin, atLeast: number): boolean =>
    never.includes(kin) || everyone.filter(({ name, relation }) => name && kinOf(relation) === kin).length >= atLeast;
  const count = (wanted: string): number => events.filter(({ kind }) => kind === wanted).length;
  return {
    birth: Boolean(born.year && born.place),
    raised: ['mother', 'father'].every((parent) => everyone.some(({ relation }) => relation === parent)),
    siblings: has('sibling', 2),
    partners: has('partner', 1),
    children: has('child', 2),
    work: count('work') > 0,
    moves: count('move') > 1,
    losses: everyone.filter(({ dead }) => dead).length > 2,
  }[topic];
}

/** Each part is offered once, after her first story. */
export function sketchQuestion({
  stageId,
  answered,
  used,
  avoided = [],
  bearings,
  rules,
}: Listening): Choice | undefined {
  const inARow = answered.length - 1 - answered.findLastIndex(({ id }) => !sketchTopicOf(id));
  if (!bearings?.stories.size || inARow >= SKETCHES_IN_A_ROW) return undefined;
  const saidWhere = bearings.born.place || answered.some(({ id }) => ANSWERED_BY.birthplace?.has(slugOf(id)));
  return SKETCH_TOPICS.filter((topic) => !used.includes(markOf(`sketch ${topic}`)) && !isKnown(topic, bearings))
    .map(
      (topic): Choice => ({
        question: {
          id: sketchId(stageId, topic),
          ...rules.sketch[topic],
          ...(topic === 'birth' && saidWhere && { question: rules.onBirthYear }),
          order: answered.length + 1,
          questionStageId: stageId,
          origin: 'bank',
          theme: SKETCH[topic].theme,
        },
        subject: null,
        sources: [],
        marks: [markOf(`sketch ${topic}`)],
        fillsGap: true,
      }),
    )
    .find(({ question }) => !isAvoided(question, avoided));
}

function onPeople(situation: Listening, { people, stories }: Bearings): Choice[] {
  const { rules, used, stageId } = situation;
  return people.flatMap((person) => {
    const { name, relation, dead, sources } = person;
    const [kind, aliases] = [rules.kindOf(relation), aliasesOf(person)];
    const isGap =
      relation && !sources.some((id) => stories.has(id)) && !aliases.some((one) => used.includes(markOf(one)));
    // A child's death is for her to bring up.
    if (!isGap || !suitsStage(kind, stageId) || (dead && kind === 'child')) return [];
    const label = rules.labelOf(person);
    const mention = { kind, label, subject: aliases[0] ?? '', relation: name && relation, weight: 0, stageId };
    const plain = { ...mention, tone: 'plain', answerId: '' } as const;
    if (toneOf(plain, situation.needingCare) === 'painful') return [];
    return { ...followUp(plain, situation, false), subject: label, sources, fillsGap: true };
  });
}

function onDecades({ stageId, answered, used, rules, year }: Listening, { born, stories }: Bearings): Choice[] {
  const { year: birthYear } = born;
  if (!birthYear || !year || answered.length < ANSWERS_BEFORE_DECADES) return [];
  const decadeOf = (when: number): number => Math.floor(when / 10) * 10;
  const told = new Set([...stories.values()].map((when) => decadeOf(birthYear + (ageAt(when, birthYear) ?? 0))));
  return Array.from({ length: 10 }, (_, step) => decadeOf(birthYear + GROWN_UP) + 10 * step)
    .filter((decade) => decade + 10 <= year && stageAtAge(decade + 5 - birthYear) === stageId)
    .filter((decade) => !told.has(decade) && !used.includes(markOf(`decade ${decade}`)))
    .map((decade) => ({
      question: {
        id: `${stageId}.about-${decade}s`,
        question: rules.onDecade.replace('#', String(decade)),
        prompt: rules.prompt,
        order: answered.length + 1,
        questionStageId: stageId,
        origin: 'follow-up',
        theme: 'times',
      },
      subject: null,
      sources: [],
      marks: [markOf(`decade ${decade}`)],
      fillsGap: true,
    }));
}

export function gapQuestion(situation: Listening): Choice | undefined {
  const { bearings, avoided = [] } = situation;
  return (bearings ? [...onPeople(situation, bearings), ...onDecades(situation, bearings)] : []).find(
    ({ question, subject }) => !isAvoided({ ...question, subject: subject ?? '' }, avoided),
  );
}
