import { m } from '#messages';
import { ERROR_STATUS, type ErrorBody, type ErrorCode } from '../../schema/errors';

/** The one error that reaches a client. Its message is written for the person reading the screen. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  /** Sent beside the message and the code. */
  readonly details: Record<string, unknown>;

  constructor(code: ErrorCode, message: string, details: Record<string, unknown> = {}) {
    super(message);
    this.code = code;
    this.details = details;
  }

  get status(): (typeof ERROR_STATUS)[ErrorCode] {
    return ERROR_STATUS[this.code];
  }

  get body(): ErrorBody {
    return { ...this.details, message: this.message, code: this.code };
  }
}

/** Also the answer for what belongs to someone else, so that an id tells a stranger nothing. */
export function notFound(thing: string): Refusal {
  return new Refusal('not_found', m.not_found({ thing }));
}

export function refusedAs(error: unknown, code: ErrorCode): boolean {
  return error instanceof Refusal && error.code === code;
}
