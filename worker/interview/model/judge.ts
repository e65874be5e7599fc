import type { Question } from '../../../schema/answers';
import { tellingWords } from '../../../schema/cuts';
import { oneLine } from '../../../schema/requests/fields';
import { STAGE_IDS } from '../../../schema/stages';
import type { Fact } from '../../../schema/tables/interview';
import { standIn, wordsOf } from '../../language/tokens';
import { newId } from '../../platform/tokens';
import { bankQuestions } from '../../questions/bank/bank';
import { isLight } from '../../questions/bank/subjects';
import { worded } from '../../questions/wording';
import { isAvoided } from '../avoided/rules';
import { freshQuestions, isSomber, pressingQuestions } from '../choose';
import type { Choice, Situation } from '../situation';
import { continuing, needsConsent } from '../staying';
import { isOneShortQuestion, isRepeat, presumes } from './faults';
import type { Life } from './life';
import { type Briefing, FACTS_PER_ANSWER, type ModelReply, moveIn } from './prompt';

export type Fault =
  | 'not-one-question'
  | 'repeat'
  | 'presumes'
  | 'contradicts'
  | 'avoided'
  | 'same-topic'
  | 'theme-missed'
  | 'wrong-moment';

export interface Sitting {
  language: string;
  situation: Situation;
  life: Life;
  briefing: Briefing;
}

const NAME_CHARACTERS = 40;
const NOTE_CHARACTERS = 70;
const ACKNOWLEDGEMENT_CHARACTERS = 100;

/** A model may find grave what the rules did not, unless they heard laughter in it. */
export function withGravity(situation: Situation, { gravity }: ModelReply): Situation {
  const { justTold } = situation;
  if (!gravity || !justTold || justTold.gravity || justTold.cheerful || justTold.aside) return situation;
  return { ...situation, justTold: { ...justTold, gravity }, subdued: true };
}

function isFromBank(question: Question, text: string, language: string): boolean {
  return isRepeat(question.question, text) || worded(question, language).question === text;
}

/** The model's question, or why she must not see it. */
export function judge(reply: ModelReply, sitting: Sitting): Choice | Fault {
  const { situation, life, briefing, language } = sitting;
  const text = reply.question.replace(/\s+/g, ' ').trim();
  if (life.asked.some((one) => isRepeat(one.text, text))) return 'repeat';
  const fromBank = freshQuestions(situation).find((one) => isFromBank(one, text, language));
  const choice = fromBank
    ? { question: fromBank, subject: null, sources: [], marks: [] }
    : ownQuestion(text, reply, sitting);
  if (typeof choice === 'string') return choice;

  const { question, subject } = choice;
  if (isAvoided({ ...question, subject: subject ?? '' }, briefing.avoided)) return 'avoided';
  const { rules, bearings } = situation;
  if (bearings && rules?.contradicts(text, { ...bearings, people: bearings.everyone })) return 'contradicts';
  const move = moveIn(situation);
  if (move === 'lighter') return isLight(question) ? choice : 'wrong-moment';
  if (move === 'tell-more') return continued('more', choice, reply, sitting);
  if (isSomber(situation) && isLight(question)) return 'wrong-moment';
  if (move === 'stay') return continued('stay', choice, reply, sitting);
  if (move === 'change-topic') return staysOnTopic(question, situation) ? 'same-topic' : choice;
  // In another language, a suggestion that it has translated cannot be told from a follow-up.
  if (move === 'move-on' && rules && !fromBank) return 'wrong-moment';
  const pressing = pressingQuestions(situation);
  return pressing.length === 0 || pressing.some(({ theme }) => theme === question.theme) ? choice : 'theme-missed';
}

/** The model's wording of a question on the story just told. An unfit acknowledgement gives way to the rules' own. */
function continued(kind: 'stay' | 'more', choice: Choice, reply: ModelReply, sitting: Sitting): Choice | Fault {
  const { situation, briefing, language } = sitting;
  const told = briefing.answers.find(({ id }) => id === situation.newest?.answerId);
  const consent = kind === 'stay' && needsConsent(situation.justTold?.gravity);
  if (!told || consent || choice.question.origin !== 'follow-up') return 'wrong-moment';
  const said = oneLine(reply.acknowledgement ?? '');
  const isFit =
    kind === 'stay' &&
    said.length <= ACKNOWLEDGEMENT_CHARACTERS &&
    /^[^?？؟<>{}@:]+$/.test(said) &&
    !presumes(said, [], '', language);
  const question = {
    ...choice.question,
    ...continuing(kind, told.id, situation),
    ...(isFit && { acknowledgement: said }),
  };
  return { ...choice, question, sources: [...new Set([told.id, ...choice.sources])] };
}

function ownQuestion(text: string, reply: ModelReply, { language, situation, briefing }: Sitting): Choice | Fault {
  const { stageId, answered } = situation;
  const { answers, memory, people } = briefing;
  if (!isOneShortQuestion(text)) return 'not-one-question';
  // It has been ruled out, or will come up in its own stage.
  if (STAGE_IDS.flatMap(bankQuestions).some((one) => isFromBank(one, text, language))) return 'repeat';
  // A fact's name was checked against her words. Its note is the model's, and vouches for nothing.
  const said = [...answers.map((one) => one.text), ...[...memory, ...people].map(({ name }) => name)].join(' ');
  if (presumes(text, reply.names, said, language)) return 'presumes';
  const subject = reply.subject?.trim() ?? '';
  const fitToShow =
    subject !== '' && subject.length <= NAME_CHARACTERS && !presumes(`Of ${subject}`, [], said, language);
  return {
    question: {
      id: `${stageId}.asked-${newId()}`,
      question: text,
      prompt: '',
      order: answered.length + 1,
      questionStageId: stageId,
      origin: 'follow-up',
      theme: reply.theme,
    },
    subject: fitToShow ? subject : null,
    sources: drawnFrom(`${text} ${subject}`, briefing),
    marks: [],
  };
}

/** The answers whose words a question uses, and the one that she has just told, which it may be about in other words. */
function drawnFrom(question: string, { answers, memory, people }: Briefing): string[] {
  const [asked, telling] = [wordsOf(question), tellingWords(question)];
  const quoted = [
    ...answers.filter(({ text }) => !telling.isDisjointFrom(tellingWords(text))).map(({ id }) => id),
    ...memory
      .filter(({ name }) => standIn(wordsOf(name), asked) || !telling.isDisjointFrom(tellingWords(name)))
      .map(({ answerId }) => answerId),
    ...people
      .filter(({ name, relation }) => !telling.isDisjointFrom(tellingWords(`${name ?? ''} ${relation}`)))
      .flatMap(({ sources }) => sources),
  ];
  return [...new Set([...quoted, ...answers.slice(-1).map(({ id }) => id)])];
}

function staysOnTopic(question: Question, { skipped }: Situation): boolean {
  const left = skipped.at(-1);
  if (!left) return false;
  const onSubject = left.subject && isAvoided(question, [{ id: '', kind: 'subject', value: left.subject, label: '' }]);
  return question.theme === left.theme || Boolean(onSubject);
}

/** What may be remembered of one answer: only things that she named in it. */
export function factsFrom({ facts }: ModelReply, number: number, text: string): Fact[] {
  const said = wordsOf(text);
  return facts
    .filter(({ answer, name }) => answer === number && name.length <= NAME_CHARACTERS && standIn(wordsOf(name), said))
    .slice(0, FACTS_PER_ANSWER)
    .map(({ name, note }) => ({ name, note: note.slice(0, NOTE_CHARACTERS) }));
}
