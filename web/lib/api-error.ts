import { m } from '#messages';
import type { Answer } from '../../schema/answers';
import type { ErrorCode } from '../../schema/errors';

export type FailureCode = ErrorCode | 'unreachable';

interface Failure {
  code: FailureCode;
  message: string;
  field?: string;
  /** With `edit_conflict`: the answer as the server has it. */
  current?: Answer;
}

export class ApiError extends Error {
  /** 0 when no reply came. */
  readonly status: number;
  readonly body: Failure;

  constructor(status: number, body: Failure) {
    super(body.message);
    this.status = status;
    this.body = body;
  }
}

export function failedWith(error: unknown, code: FailureCode): boolean {
  return error instanceof ApiError && error.body.code === code;
}

/** True if the same request may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  return error instanceof ApiError && (error.status === 0 || error.status >= 500);
}

export function messageOf(error: unknown): string {
  return error instanceof ApiError ? error.message : m.api_error_something_went_wrong();
}
