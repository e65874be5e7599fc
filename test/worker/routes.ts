import { app } from '../../worker/app';

/** A route is held to the rules for signed-in routes unless it is named here. */
export const PUBLIC = [
  'GET /api/health',
  'GET /api/site',
  'GET /api/life-stages',
  'GET /api/login',
  'POST /api/sign-in',
  'POST /api/sign-in/request',
  'POST /api/sign-in/renew',
  'GET /api/sign-in/:token',
  'GET /api/invitations/:token',
  'POST /api/invitations/:token',
  'POST /api/login',
  'POST /api/logout',
  'POST /api/register',
  'POST /api/access-code/verify',
  'POST /api/password/forgot',
  'POST /api/password/check-link',
  'POST /api/password/reset',
  'POST /api/email/confirm',
  'GET /api/unsubscribe/:token',
  'POST /api/unsubscribe/:token',
  'POST /api/support/ticket',
  'GET /api/gift/:code',
  'GET /api/listen/:token',
  'GET /api/listen/:token/recording',
  'POST /api/stripe/webhook',
  'GET /api/certificate/:token',
  'PUT /api/certificate/:token',
  'POST /api/certificate/:token/reissue',
  'PUT /api/certificate/:token/delivery',
  'DELETE /api/certificate/:token/delivery',
];

export const ROUTES = [
  ...new Set(app.routes.filter(({ method }) => method !== 'ALL').map(({ method, path }) => `${method} ${path}`)),
];
export const GUARDED = ROUTES.filter((route) => !PUBLIC.includes(route) && !route.includes('/api/dev/'));
