// What the bank's questions are about, by slug, beyond their themes. A test holds every slug here to the bank.
import type { Question } from '../../../schema/answers';
import type { Kin } from '../../../schema/life';
import { wordSet } from '../../../schema/words';

/** Ruling out any of the words, or a person so related, stops the questions, whatever words they use. */
export const SUBJECTS: { words: string; slugs: ReadonlySet<string>; theme?: Question['theme'] }[] = [
  {
    words: 'husband wife partner marriage',
    // Follow-ups have no slug, and those on love are about a partner.
    theme: 'love',
    slugs: wordSet(`meeting-someone courtship wedding-day the-question meeting-their-people letters living-with-others
      who-was-home partnership weathering small-gesture evening-to-keep seasoned-love two-of-you company-now lasting-love
      first-date`),
  },
  {
    words: 'children son daughter',
    slugs: wordSet(`first-baby children-arrive small-personalities bedtime-ritual out-of-mouths young-ones-leave
      teenagers-in-house young-wedding grown-child family-today`),
  },
  { words: 'brother sister', slugs: wordSet('brothers-and-sisters growing-up-together grown-siblings') },
  {
    words: 'mother father parents',
    slugs: wordSet(`how-parents-met time-alone-together locking-horns parent-as-person going-back own-parents-then
      parents-aging sounding-like-them`),
  },
];

/** These cannot apply to someone who never had such kin. */
export const NEEDS: Record<Kin, ReadonlySet<string>> = {
  partner: wordSet('wedding-day the-question partnership weathering lasting-love'),
  child: wordSet(`first-baby children-arrive small-personalities bedtime-ritual out-of-mouths young-ones-leave
    teenagers-in-house new-generation youngest-ones family-today`),
  sibling: wordSet('brothers-and-sisters growing-up-together grown-siblings'),
};

/** These take it that such kin are alive and grew up. */
export const LIVING: Partial<Record<Kin, ReadonlySet<string>>> = {
  child: wordSet('children-arrive family-today'),
  partner: wordSet('company-now'),
};

/** By what she may tell in passing, the questions that would ask for it again. */
export const ANSWERED_BY: Record<string, ReadonlySet<string>> = {
  birthplace: wordSet('birthplace'),
  wedding: wordSet('wedding-day'),
  meeting: wordSet('meeting-someone'),
  proposal: wordSet('the-question'),
  'first-job': wordSet('first-real-job'),
  'first-pay': wordSet('first-pay'),
  'first-date': wordSet('first-date'),
  'leaving-home': wordSet('leaving-home'),
  'leaving-school': wordSet('leaving-school'),
  naming: wordSet('your-name'),
  'parents-met': wordSet('how-parents-met'),
  'earliest-memory': wordSet('earliest-memory'),
  'best-friend': wordSet('best-friend'),
  teacher: wordSet('teacher'),
  retiring: wordSet('winding-down'),
  service: wordSet('service'),
};

/** Light, though neither their theme nor their words show it. */
export const PLAYFUL = wordSet(`story-told-on-you small-fears bath-night childish-theory do-not-touch coin-to-spend
  local-character treasure-box the-look never-found-out mortified slang idol rival best-summer new-on-the-job odd-job
  bluffing advice-ignored mirror household-disaster fashion-regret out-of-mouths morning-rush out-of-your-depth
  extravagance wrong-turn first-computer last-to-care late-adventure age-inside`);

const LIGHT_THEMES = new Set<Question['theme']>(['play', 'celebrations', 'food']);
const LIGHT_WORDS = /\b(?:laugh|fun|jok|mischie|part(?:y|ies)\b|sill|prank|treat|happ(?:y|i)|delight|danc|luck)/i;

export const slugOf = (questionId: string): string => questionId.slice(questionId.indexOf('.') + 1);

export function isLight({ id, theme, question, prompt }: Question): boolean {
  return LIGHT_THEMES.has(theme) || PLAYFUL.has(slugOf(id)) || LIGHT_WORDS.test(`${question} ${prompt}`);
}
