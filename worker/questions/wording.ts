// A fixed question is chosen, judged and kept in English, and put into her language on its way to her.
import { NEUTRAL_QUESTION, OWN_STORY, type Question } from '../../schema/answers';
import { type BankLanguage, bankLanguageOf } from '../../schema/bank-languages';
import { findBankQuestion } from './bank/bank';
import type { Translation, Wording } from './bank/entry';
import { SPANISH } from './bank/spanish/translation';
import { slugOf } from './bank/subjects';

const TRANSLATIONS: Record<BankLanguage, Translation> = { es: SPANISH };

export function translationFor(language: string): Translation | undefined {
  const bankLanguage = bankLanguageOf(language);
  return bankLanguage && TRANSLATIONS[bankLanguage];
}

function spareWording({ id, questionStageId }: Question, { spare }: Translation): Wording | undefined {
  const place = Number(/\.spare-(\d+)$/.exec(id)?.[1]);
  const { moments, asks, prompt } = spare;
  const [moment, ask] = [moments[place % moments.length], asks[place % asks.length]];
  if (!moment || !ask) return undefined;
  const time = spare.times[questionStageId];
  const isPair = place < moments.length * asks.length;
  return { question: isPair ? spare.picture(moment, time, ask) : spare.lastResort(time), prompt };
}

/** What says who is asking may be stored in English, with the name in it. */
function senderIn(prompt: string, { sentBy, cameWithGift, translatedFrom }: Translation): string {
  const [, name, original] = /^A question from ([^\n]+)\.(?:\nMachine translation of “(.*)”)?$/s.exec(prompt) ?? [];
  if (name) return original ? `${sentBy(name)}\n${translatedFrom(original)}` : sentBy(name);
  return prompt === 'A question that came with your gift.' ? cameWithGift : prompt;
}

function wordingOf(asked: Question, translation: Translation): Partial<Wording> | undefined {
  const { id, origin, question, questionStageId } = asked;
  if (findBankQuestion(id)) return translation.bank[questionStageId][slugOf(id)];
  if (origin === 'bank') return spareWording(asked, translation);
  if (origin === 'family') return { prompt: senderIn(asked.prompt, translation) };
  const title = { [OWN_STORY]: translation.ownStory.question, [NEUTRAL_QUESTION]: translation.neutral };
  return {
    ...((question === OWN_STORY || question === NEUTRAL_QUESTION) && { question: title[question] }),
    ...(origin === 'own' && { prompt: translation.ownStory.prompt }),
  };
}

/** As she is asked it. What her family or the interviewer worded is left as it is. */
export function worded<Asked extends Question>(question: Asked, language: string): Asked {
  const translation = translationFor(language);
  return translation ? { ...question, ...wordingOf(question, translation) } : question;
}
