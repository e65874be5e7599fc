import { z } from 'zod';
import { m } from '#messages';
import { CALLING_HOURS, PIN_DIGITS } from '../phone';
import { line, timeZone } from './fields';

const HOURS = {
  error: () => m.fault_phone_calls_can_begin({ first: CALLING_HOURS.first, last: CALLING_HOURS.last - 1 }),
};
const DAYS = { error: () => m.fault_phone_day_is_number() };

export const phoneSettings = z.object({
  phoneNumber: line(m.label_phone_number, 50).optional(),
  days: z
    .array(z.int(DAYS).min(0, DAYS).max(6, DAYS))
    .max(7)
    .overwrite((days) => [...new Set(days)].sort()),
  hour: z
    .int(HOURS)
    .min(CALLING_HOURS.first, HOURS)
    .max(CALLING_HOURS.last - 1, HOURS),
  timeZone: timeZone.optional(),
});
export type PhoneSettings = z.output<typeof phoneSettings>;

export const pinChoice = z.object({
  pin: z
    .string()
    .max(50)
    .overwrite((pin) => pin.replace(/[\s-]/g, ''))
    .regex(new RegExp(`^\\d{${PIN_DIGITS}}$`), { error: () => m.fault_phone_pin_is_digits({ pinDigits: PIN_DIGITS }) })
    .nullable(),
});
