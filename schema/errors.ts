/** Every code an API error can carry, with its status. Clients branch on the code. */
export const ERROR_STATUS = {
  invalid_input: 400,
  invalid_code: 400,
  code_used: 400,
  code_revoked: 400,
  invalid_link: 400,
  invalid_signature: 400,
  wrong_password: 400,
  stage_complete: 400,
  no_stories: 400,
  more_answers_needed: 400,
  wrong_login: 401,
  signed_out: 401,
  wrong_admin_token: 401,
  payment_required: 402,
  wrong_origin: 403,
  not_an_author: 403,
  link_limited: 403,
  proof_needed: 403,
  email_unconfirmed: 403,
  subscription_required: 403,
  not_found: 404,
  email_taken: 409,
  edit_conflict: 409,
  already_done: 409,
  too_large: 413,
  out_of_range: 416,
  too_many_requests: 429,
  server_error: 500,
  not_set_up: 503,
  unavailable: 503,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export interface ErrorBody {
  message: string;
  code: ErrorCode;
  /** The request field at fault, when there is one. */
  field?: string;
  /** With `payment_required`: where to pay. */
  checkoutUrl?: string;
  /** With `too_many_requests`: the seconds to wait. */
  retryAfter?: number;
}
