import type { Question } from '../../schema/answers';
import type { Someone } from '../../schema/life';
import { type StageId, stageOf } from '../../schema/stages';
import { type InterviewRules, type Mention, WORTH_ASKING } from '../language/hearing';
import { isOnlyOne } from '../people/same-person';
import { markOf } from './just-told';
import type { Choice, RecentAnswer, Remembered, Situation } from './situation';

/** In a language that it has rules for. */
export type Listening = Situation & { rules: InterviewRules };

/** The subjects under which one person may be mentioned. */
export function aliasesOf({ name, relation }: Someone): string[] {
  const called = name?.split(' ')[0]?.toLowerCase();
  return [called, !name || isOnlyOne(relation) ? relation : null].flatMap((alias) => alias ?? []);
}

/** Her answer will stand in this stage's chapter, and a husband has no place in her childhood. */
export function suitsStage(kind: Mention['kind'], stageId: StageId): boolean {
  return (kind !== 'partner' && kind !== 'child') || stageOf(stageId).startAge >= 18;
}

/** "Your sister" and "your sister Ruth" may be one person, so either rules out the other. Ruth does not rule out Ann. */
export function wasAsked({ subject, relation }: Mention, used: string[]): boolean {
  return [subject, `named ${subject}`, relation].some((name) => name && used.includes(markOf(name)));
}

/** The most careful tone in which she has ever spoken of this person. */
export function toneOf(mention: Mention, needingCare: Mention[]): Mention['tone'] {
  const same = needingCare.filter(
    ({ subject, relation }) =>
      subject === mention.subject || subject === mention.relation || relation === mention.subject,
  );
  const tones = [mention, ...same].map((one) => one.tone);
  return tones.includes('painful') ? 'painful' : tones.includes('tender') ? 'tender' : 'plain';
}

export function mayAsk(mention: Mention, { used, needingCare }: Situation): boolean {
  return mention.weight >= WORTH_ASKING && toneOf(mention, needingCare) !== 'painful' && !wasAsked(mention, used);
}

export function leastUsed(phrasings: string[], used: string[]): string {
  const uses = phrasings.map(markOf).map((mark) => used.filter((one) => one === mark).length);
  return phrasings[uses.indexOf(Math.min(...uses))] ?? '';
}

/** `returning` is for a mention that she may no longer have in mind. */
export function followUp(mention: Remembered, situation: Listening, returning: boolean): Choice {
  const { used, needingCare, rules } = situation;
  const { label, subject, relation } = mention;
  const person = situation.bearings?.everyone.find((one) => aliasesOf(one).includes(subject));
  const known = situation.bearings?.people.find((one) => aliasesOf(one).includes(subject))?.relation;
  const kind = mention.kind === 'acquaintance' && known ? rules.kindOf(known) : mention.kind;
  const topic = kind === 'topic' ? rules.findTopic(label) : undefined;
  const usual = kind === 'topic' ? undefined : rules.about[kind];
  // A happy story about someone who has died gets no condolence.
  const remembered = person?.dead && mention.tone === 'plain' && kind !== 'child';
  const tender = person?.dead || toneOf(mention, needingCare) === 'tender';
  const phrasings = usual && (remembered ? rules.remembered : tender ? rules.gentle : usual);
  const phrasing = topic?.question ?? leastUsed(phrasings?.questions ?? ['What else do you remember about #?'], used);
  const opening = returning ? leastUsed(rules.returns, used) : '';
  const fill = (text: string): string => text.replace('#', () => label);
  const isFriend = phrasings !== rules.gentle && (relation ?? subject) === 'friend';

  // A topic's question may say "that job", so it must be reintroduced. The others name their subject themselves.
  const reminder = opening && fill(opening);
  const question = topic ? `${reminder} ${phrasing}`.trim() : fill(phrasing);
  const prompt = phrasings ? `${reminder} ${phrasings.prompt}`.trim() : rules.prompt;
  const theme = isFriend ? 'friends' : (topic?.theme ?? phrasings?.theme ?? null);
  const spent = [relation ? `named ${relation}` : '', phrasing, opening, ...(person ? aliasesOf(person) : [])];
  return toChoice({ question, prompt, theme }, subject, mention.answerId, spent, situation);
}

/** Reads back a sentence or a detail of her own, so that nothing is presumed. */
export function followRemark(
  { remarks, answerId, questionText }: RecentAnswer,
  situation: Listening,
): Choice | undefined {
  const { used, rules } = situation;
  const remark = remarks.find(({ subject }) => !used.includes(markOf(subject)) && !questionText.includes(subject));
  if (!remark) return undefined;
  const phrasing = leastUsed(rules.onRemarks[remark.cue] ?? [], used);
  const wording = { question: `${remark.reminder} ${phrasing}`, prompt: rules.prompt, theme: null };
  return toChoice(wording, remark.subject, answerId, [phrasing], situation);
}

export function inviteMore({ answerId }: RecentAnswer, situation: Listening): Choice | undefined {
  const { rules } = situation;
  const question = rules.invitations.find((one) => !situation.used.includes(markOf(one)));
  if (!question) return undefined;
  return toChoice({ question, prompt: rules.prompt, theme: null }, question, answerId, [], situation);
}

function toChoice(
  wording: Pick<Question, 'question' | 'prompt' | 'theme'>,
  subject: string,
  answerId: string,
  spent: string[],
  { stageId, answered }: Situation,
): Choice {
  // The same for two requests at once, so that they add one row between them.
  const id = `${stageId}.about-${markOf(subject)}`;
  return {
    question: { id, ...wording, order: answered.length + 1, questionStageId: stageId, origin: 'follow-up' },
    subject,
    sources: [answerId],
    marks: [subject, ...spent].filter(Boolean).map(markOf),
  };
}
