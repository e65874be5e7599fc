import type { LanguageRules } from '../rules';
import { editEnglish, englishWords } from './edit';
import { hear, soundsSomber } from './interview/hear';
import { GENTLE, INVITATIONS, PHRASINGS, RETURNS, TOPIC_PROMPT } from './interview/phrasings';
import { ON_REMARKS } from './interview/remark-questions';
import { findTopic } from './interview/topics';
import { leansOnQuestion } from './lead-in';
import { ENGLISH_NAMES } from './names';
import { findFigures, impliedNumbers, timeOf } from './numbers';

export const ENGLISH: LanguageRules = {
  edit: editEnglish,
  needsLeadIn: (text) => leansOnQuestion(englishWords(text)),
  isHesitation: (word) => /^(?:u+m+|u+h+|erm?)$/.test(word),
  findFigures,
  impliedNumbers,
  timeOf,
  names: ENGLISH_NAMES,
  interview: {
    hear,
    soundsSomber,
    findTopic,
    about: PHRASINGS,
    gentle: GENTLE,
    onRemarks: ON_REMARKS,
    returns: RETURNS,
    invitations: INVITATIONS,
    prompt: TOPIC_PROMPT,
  },
};
