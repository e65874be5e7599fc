import { kindOf } from '../relations';
import type { LanguageRules } from '../rules';
import { asideIn } from './asides';
import { editSpanish, isHesitation } from './edit';
import { contradicts } from './interview/contradicts';
import { hear, soundsSomber } from './interview/hear';
import { WORDING } from './interview/phrasings';
import { ON_BIRTH_YEAR, SKETCH } from './interview/sketch';
import { STAYING } from './interview/staying';
import { GIVEN_NAMES } from './known-words';
import { needsLeadIn } from './lead-in';
import { SPANISH_NAMES } from './names';
import { findFigures, impliedNumbers, timeOf } from './numbers';
import { labelOf } from './relations';
import { endsSpanishSentence } from './sentences';
import { titlesFor } from './titles';

export const SPANISH: LanguageRules = {
  edit: editSpanish,
  endsSentence: endsSpanishSentence,
  copyEdit: (paragraph) => paragraph,
  titlesFor,
  spelling: {
    isAlsoAWord: (key) => !GIVEN_NAMES.has(key),
    follows: (before) =>
      /(?:^|\s)(?:doña|don|se llamaba|mi (?:t[ií]|herman|hij|prim|abuel|amig|espos)[oa]) $/i.test(before),
  },
  needsLeadIn,
  asideIn,
  isHesitation,
  findFigures,
  impliedNumbers,
  timeOf,
  names: SPANISH_NAMES,
  reversals: { negation: () => [], roles: () => [] },
  interview: {
    ...WORDING,
    hear,
    soundsSomber,
    findTopic: () => undefined,
    staying: STAYING,
    sketch: SKETCH,
    onBirthYear: ON_BIRTH_YEAR,
    kindOf,
    labelOf,
    contradicts,
  },
};
