import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import { LONGEST_CALL_MINUTES } from '../../schema/phone';
import { calls } from '../../schema/tables/phone';
import type { Services } from '../platform/services';

export function thisMonth({ now }: Services): SQL {
  return gte(calls.createdAt, new Date(`${now().toISOString().slice(0, 7)}-01`));
}

export function minutesUsed(services: Services, which?: SQL): SQL {
  return sql`(select coalesce(sum(minutes), 0) from ${calls} where ${and(thisMonth(services), which)})`;
}

/** Of the site's allowance and of hers. An open call counts for all that it may last. */
export function minutesLeft(services: Services, authorId: string): SQL {
  const { PHONE_MINUTES, PHONE_MINUTES_EACH } = services.config;
  const hers = minutesUsed(services, eq(calls.authorId, authorId));
  return sql`max(0, min(${PHONE_MINUTES} - ${minutesUsed(services)}, ${PHONE_MINUTES_EACH} - ${hers}))`;
}

/** Worked out in the statement that opens a call, so that calls made at once cannot pass an allowance. */
export function minutesForCall(services: Services, authorId: string): SQL {
  return sql`min(${LONGEST_CALL_MINUTES}, ${minutesLeft(services, authorId)})`;
}
