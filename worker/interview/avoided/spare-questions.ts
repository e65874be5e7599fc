import type { Question } from '../../../schema/answers';
import type { StageId } from '../../../schema/stages';
import { type Avoided, isAvoided } from './rules';

const TIMES: Record<StageId, string> = {
  'early-childhood': 'your earliest years',
  childhood: 'your childhood',
  'teenage-years': 'your teens',
  'young-adulthood': 'your early twenties',
  'building-a-life': 'your thirties',
  'middle-years': 'your middle years',
  'later-years': 'your later years',
};

// A question's id is its place among these, so neither list may be reordered or change in length.
// The two lengths share no factor, so that stepping through both together meets every pair.
const MOMENTS = [
  'a summer evening',
  'a winter morning',
  'a rainy day',
  'a spring morning',
  'an autumn afternoon',
  'a quiet hour',
  'a busy day',
  'a day out of doors',
  'a late night',
  'a hot afternoon',
  'an ordinary weekday',
];
const ASKS = [
  'Where do you find yourself?',
  'What can you hear?',
  'What are you doing?',
  'What do you see around you?',
  'What is on your mind?',
];

/** For when she has ruled out the rest of the bank. These have no theme: she chooses what to tell. */
export function spareQuestion(stageId: StageId, order: number, taken: string[], avoided: Avoided[]): Question {
  const pairs = MOMENTS.length * ASKS.length;
  for (let place = 0; ; place++) {
    const question: Question = {
      id: `${stageId}.spare-${place}`,
      question:
        place < pairs
          ? `Picture ${MOMENTS[place % MOMENTS.length]} in ${TIMES[stageId]}. ${ASKS[place % ASKS.length]}`
          : `What else would you like to tell about ${TIMES[stageId]}?`,
      prompt: 'Any memory will do, however small.',
      order,
      questionStageId: stageId,
      origin: 'bank',
      theme: null,
    };
    // The last resort names nothing, so no topic can rule it out.
    if (!taken.includes(question.id) && (place >= pairs || !isAvoided(question, avoided))) return question;
  }
}
