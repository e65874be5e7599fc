import type { Question } from '../../../schema/answers';
import { tellingWords } from '../../../schema/cuts';
import { STAGE_IDS } from '../../../schema/stages';
import type { Fact } from '../../../schema/tables/interview';
import { standIn, wordsOf } from '../../language/tokens';
import { newId } from '../../platform/tokens';
import { bankQuestions } from '../../questions/bank/bank';
import { isAvoided } from '../avoided/rules';
import { freshQuestions, pressingQuestions } from '../choose';
import type { Choice, Situation } from '../situation';
import { isOneShortQuestion, isRepeat, presumes } from './faults';
import type { Life } from './life';
import { type Briefing, FACTS_PER_ANSWER, type ModelReply } from './prompt';

export type Fault = 'not-one-question' | 'repeat' | 'presumes' | 'avoided' | 'same-topic' | 'theme-missed';

export interface Sitting {
  language: string;
  situation: Situation;
  life: Life;
  briefing: Briefing;
}

const NAME_CHARACTERS = 40;
const NOTE_CHARACTERS = 70;

/** The model's question, or why she must not see it. */
export function judge(reply: ModelReply, sitting: Sitting): Choice | Fault {
  const { situation, life, briefing } = sitting;
  const text = reply.question.replace(/\s+/g, ' ').trim();
  if (life.asked.some((one) => isRepeat(one.text, text))) return 'repeat';
  const fromBank = freshQuestions(situation).find((one) => isRepeat(one.question, text));
  const choice = fromBank
    ? { question: fromBank, subject: null, sources: [], marks: [] }
    : ownQuestion(text, reply, sitting);
  if (typeof choice === 'string') return choice;

  const { question, subject } = choice;
  if (isAvoided({ ...question, subject: subject ?? '' }, briefing.avoided)) return 'avoided';
  if (situation.justSkipped) return staysOnTopic(question, situation) ? 'same-topic' : choice;
  const pressing = pressingQuestions(situation);
  return pressing.length === 0 || pressing.some(({ theme }) => theme === question.theme) ? choice : 'theme-missed';
}

function ownQuestion(text: string, reply: ModelReply, { language, situation, briefing }: Sitting): Choice | Fault {
  const { stageId, answered } = situation;
  const { answers, memory } = briefing;
  if (!isOneShortQuestion(text)) return 'not-one-question';
  // It has been ruled out, or will come up in its own stage.
  if (STAGE_IDS.flatMap(bankQuestions).some((one) => isRepeat(one.question, text))) return 'repeat';
  // A fact's name was checked against her words. Its note is the model's, and vouches for nothing.
  const said = [...answers.map((one) => one.text), ...memory.map(({ name }) => name)].join(' ');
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
function drawnFrom(question: string, { answers, memory }: Briefing): string[] {
  const [asked, telling] = [wordsOf(question), tellingWords(question)];
  const quoted = [
    ...answers.filter(({ text }) => !telling.isDisjointFrom(tellingWords(text))).map(({ id }) => id),
    ...memory
      .filter(({ name }) => standIn(wordsOf(name), asked) || !telling.isDisjointFrom(tellingWords(name)))
      .map(({ answerId }) => answerId),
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
