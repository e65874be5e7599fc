import { Hono } from 'hono';
import { except } from 'hono/combine';
import { accountRoutes } from './accounts/routes';
import { limitWrites } from './accounts/signed-in';
import { adminRoutes } from './admin/routes';
import { answerRoutes } from './answers/routes';
import { billingRoutes } from './billing/routes';
import { bookRoutes } from './book/routes';
import { digestUnsubscribe } from './family/circle-routes';
import { familyRoutes } from './family/routes';
import { asSteward } from './family/steward';
import { devRoutes } from './flows/dev-routes';
import { flowRoutes } from './flows/routes';
import { interviewRoutes } from './interview/routes';
import { safeHeaders } from './platform/headers';
import { logFailure } from './platform/log';
import { ownOrigin } from './platform/own-origin';
import { onlyOnce } from './platform/receipts';
import { notFound, Refusal } from './platform/refusal';
import { logRequests } from './platform/request-log';
import { platformRoutes } from './platform/routes';
import { type AppEnv, openServices } from './platform/services';
import { voiceRoutes } from './recordings/routes';
import { supportRoutes } from './support/routes';

const api = new Hono<AppEnv>()
  .route('/', platformRoutes)
  .route('/', accountRoutes)
  .route('/', billingRoutes)
  .route('/', answerRoutes)
  .route('/', voiceRoutes)
  .route('/', interviewRoutes)
  .route('/', bookRoutes)
  .route('/', familyRoutes)
  .route('/', supportRoutes)
  .route('/', adminRoutes)
  .route('/', flowRoutes);

export type Api = typeof api;

export const app: Hono<AppEnv> = new Hono<AppEnv>();

app.use(logRequests, safeHeaders);
app.use((c, next) => {
  c.set('services', openServices(c.env));
  return next();
});
// A mail program unsubscribes from its own origin. The token in the address is all the proof there is.
app.use(except('/api/unsubscribe/*', ownOrigin), limitWrites, onlyOnce);
app.use(asSteward);
app.use('/api/unsubscribe/:token', digestUnsubscribe);
app.route('/api', api);
if (LOCAL_BUILD) app.route('/api/dev', devRoutes());

app.notFound(() => {
  throw notFound('Route');
});

app.onError((error, c) => {
  if (error instanceof Refusal) {
    if (error.body.retryAfter) c.header('retry-after', String(error.body.retryAfter));
    return c.json(error.body, error.status);
  }
  logFailure('request_failed', error);
  const failure = new Refusal('server_error', 'Something went wrong on our side. Please try again in a moment.');
  return c.json(failure.body, failure.status);
});
