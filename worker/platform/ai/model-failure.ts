import { ProviderFailure } from './provider';

export type Failure = 'refused' | 'cut-off' | 'malformed' | 'slow' | 'busy' | 'quota' | 'unavailable';

/** Its message is only the reason and a status, because a provider's own may quote her words. */
export class ModelFailure extends Error {
  override readonly name = 'ModelFailure';
  readonly reason: Failure;
  /** How long the provider asked us to wait. */
  readonly retryAfterMs: number;

  constructor(reason: Failure, status = '', retryAfterMs = 0) {
    super(`${reason} ${status}`.trim());
    this.reason = reason;
    this.retryAfterMs = retryAfterMs;
  }

  /** True if the same call may well succeed in a moment. */
  get passing(): boolean {
    return this.reason === 'slow' || this.reason === 'busy';
  }
}

/** A bad reply is the model's own doing, and it gets another chance. Any other failure is not about what was asked. */
export function isBadReply(error: unknown): error is ModelFailure {
  return error instanceof ModelFailure && ['refused', 'cut-off', 'malformed'].includes(error.reason);
}

/** A bad key, an unknown or retired model, a spent allowance or an oversized prompt: waiting mends none of them. */
const LASTING = /^(40[0-47]|41\d|422|3006|3036|3042|5007|5028|5035)$/;

const RATE_LIMITED = /^(429|3021)$/;
/** Limits are counted by the minute. With this before each of a step's four retries, the last is in a new one. */
const PAST_THE_MINUTE_MS = 15_000;

export function toModelFailure(error: unknown): ModelFailure {
  if (error instanceof ModelFailure) return error;
  const status = new ProviderFailure(error).message;
  const { type, headers } = Object(error) as { type?: string; headers?: Headers };
  if (String(error).includes("JSON Mode couldn't be met")) return new ModelFailure('malformed');
  if (LASTING.test(status) || type === 'insufficient_quota') return new ModelFailure('unavailable', status);
  const wait =
    Number(headers?.get('retry-after-ms')) ||
    Number(headers?.get('retry-after')) * 1000 ||
    (RATE_LIMITED.test(status) ? PAST_THE_MINUTE_MS : 0);
  return new ModelFailure('busy', status, wait);
}

/** For the operator. A Workflow hands back only the message of what a step threw, and any other error's may quote her. */
export function reasonOf(error: unknown): string {
  if (error instanceof ModelFailure) return error.message;
  return String(error).match(/ModelFailure: ((?:slow|busy)(?: \d+)?)/)?.[1] ?? 'error';
}
