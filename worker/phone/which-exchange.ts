import { m } from '#messages';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import type { Exchange } from './exchange';
import { practiceExchange } from './practice-exchange';
import { twilioOf } from './twilio';

export function isPracticePhone({ config }: Services): boolean {
  return LOCAL_BUILD && config.LOCAL && config.PRACTICE_PHONE && !twilioOf(config);
}

export function exchangeOf(services: Services): Exchange | null {
  return LOCAL_BUILD && isPracticePhone(services) ? practiceExchange(services) : twilioOf(services.config);
}

export function requireExchange(services: Services): Exchange {
  const exchange = exchangeOf(services);
  if (!exchange) throw new Refusal('not_found', m.which_exchange_telephone_calls_are());
  return exchange;
}
