import { m } from '#messages';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services';
import { luluAccountOf, luluPrinter } from './lulu-api';
import { practicePrinter } from './practice-printer';
import type { Printer } from './printer';

export function isPracticePrinter(config: Config): boolean {
  return LOCAL_BUILD && config.LOCAL && config.PRACTICE_PRINTER && !luluAccountOf(config);
}

export function hasPrinter(config: Config): boolean {
  return luluAccountOf(config) !== null || isPracticePrinter(config);
}

export function requirePrinter({ config, sessions }: Services): Printer {
  const account = luluAccountOf(config);
  if (account) return luluPrinter(account);
  if (isPracticePrinter(config)) return practicePrinter(sessions);
  throw new Refusal('not_set_up', m.refused_no_printer());
}
