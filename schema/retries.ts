/** A write that carries this takes effect once, however often it is sent with the same value. */
export const RETRY_HEADER = 'idempotency-key';
