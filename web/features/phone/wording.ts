import { m } from '#messages';
import { dateIn } from '../../../schema/locales';
import type { CallOutcome } from '../../../schema/phone';
import type { Whom } from './api';

/** From Sunday, which 2023 began on. */
export const DAY_NAMES = [1, 2, 3, 4, 5, 6, 7].map((day) => dateIn(new Date(2023, 0, day), { weekday: 'long' }));

export const OUTCOMES: Record<CallOutcome, string> = {
  open: m.phone_wording_under_way(),
  talked: m.phone_wording_talked(),
  missed: m.phone_wording_nobody_pressed_1(),
  busy: m.phone_wording_busy(),
  'no-answer': m.phone_wording_no_answer(),
  failed: m.phone_wording_did_not_go(),
  stopped: m.phone_wording_asked_us_to(),
  'unknown-caller': m.phone_wording_turned_away(),
};

/** For a message that says "your" to her, and her name to her helper. */
export const whose = (whom: Whom): { who: string; name: string } => ({
  who: whom ? 'her' : 'you',
  name: whom?.name ?? '',
});

export const pathOf = (whom: Whom): string => (whom ? `/help/${whom.id}/phone` : '/phone');

export const hourName = (hour: number): string => dateIn(new Date(2023, 0, 1, hour), { timeStyle: 'short' });

export const momentIn = (timeZone: string, at: string): string =>
  dateIn(at, { dateStyle: 'medium', timeStyle: 'short', timeZone });

/** Only North American numbers are grouped, since the tables for the rest would be most of this page's download. */
export const grouped = (number: string): string => number.replace(/^\+1(\d{3})(\d{3})(\d{4})$/, '+1 $1-$2-$3');
