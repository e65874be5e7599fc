import { integer, text } from 'drizzle-orm/sqlite-core';

export const time = () => integer({ mode: 'timestamp_ms' });
/** A dispute that is won gives back only what the payment took. */
export const revoker = () => text({ enum: ['payment', 'operator', 'buyer'] });
export const flag = () => integer({ mode: 'boolean' });
