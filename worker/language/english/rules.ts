import { endsSentence } from '../../../schema/words';
import type { InterviewRules } from '../hearing';
import { kindOf } from '../relations';
import type { LanguageRules } from '../rules';
import { copyEdit } from './copy-edit';
import { editEnglish, englishWords } from './edit';
import { ALSO_NAMES, isBuiltFromWords, isEverydayWord } from './everyday-words';
import { isHesitation } from './grammar';
import { asideIn } from './interview/asides';
import { contradicts } from './interview/contradicts';
import { hear, soundsSomber } from './interview/hear';
import { GENTLE, INVITATIONS, MORE, PHRASINGS, REMEMBERED, RETURNS, TOPIC_PROMPT } from './interview/phrasings';
import { ON_REMARKS } from './interview/remark-questions';
import { SKETCH } from './interview/sketch';
import { STAYING } from './interview/staying';
import { findTopic } from './interview/topics';
import { leansOnQuestion } from './lead-in';
import { ENGLISH_NAMES } from './names';
import { findFigures, impliedNumbers, timeOf } from './numbers';
import { lostOrAddedNots, swappedRoles } from './sense';
import { titlesFor } from './titles';

export const ENGLISH_INTERVIEW: InterviewRules = {
  hear,
  soundsSomber,
  findTopic,
  about: PHRASINGS,
  gentle: GENTLE,
  remembered: REMEMBERED,
  staying: STAYING,
  sketch: SKETCH,
  onBirthYear: 'So that I can get my bearings: in what year were you born?',
  onDecade: 'Let us turn to the #s. What is one day from those years that you can still picture?',
  more: MORE,
  contradicts,
  kindOf,
  labelOf: ({ name, relation }) =>
    name && relation === 'partner' ? name : [relation && `your ${relation}`, name].filter(Boolean).join(' '),
  onRemarks: ON_REMARKS,
  returns: RETURNS,
  invitations: INVITATIONS,
  prompt: TOPIC_PROMPT,
};

export const ENGLISH: LanguageRules = {
  edit: editEnglish,
  endsSentence,
  copyEdit,
  titlesFor,
  spelling: {
    isAlsoAWord: (key) => isEverydayWord(key) || isBuiltFromWords(key) || ALSO_NAMES.has(key),
    follows: (before) =>
      /\b(?:aunt|auntie|uncle|mrs?\.?|miss|named|called|(?:my|our) (?:\w+ )?(?:sister|brother|son|daughter|cousin|friend|husband|wife),?) $/i.test(
        before,
      ),
  },
  needsLeadIn: (text) => leansOnQuestion(englishWords(text)),
  asideIn,
  isHesitation,
  findFigures,
  impliedNumbers,
  timeOf,
  names: ENGLISH_NAMES,
  reversals: { negation: lostOrAddedNots, roles: swappedRoles },
  interview: ENGLISH_INTERVIEW,
};
