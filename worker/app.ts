import { Hono } from 'hono';
import { except } from 'hono/combine';
import { m } from '#messages';
import { requireDeclarations } from './accounts/allow';
import { accountRoutes } from './accounts/routes';
import { limitWrites } from './accounts/signed-in';
import { adminRoutes } from './admin/routes';
import { answerRoutes } from './answers/routes';
import { billingRoutes } from './billing/routes';
import { bookRoutes } from './book/routes';
import { bringRoutes } from './bring/routes';
import { familyRoutes } from './family/routes';
import { logStewardsDeeds } from './family/steward';
import { devRoutes } from './flows/dev-routes';
import { flowRoutes } from './flows/routes';
import { siteRoutes } from './flows/site-routes';
import { interviewRoutes } from './interview/routes';
import { peopleRoutes } from './people/routes';
import { phoneRoutes } from './phone/routes';
import { photoRoutes } from './photos/routes';
import { safeHeaders } from './platform/headers';
import { inRequestLocale } from './platform/locale';
import { logFailure } from './platform/log';
import { ownOrigin } from './platform/own-origin';
import { onlyOnce } from './platform/receipts';
import { notFound, Refusal } from './platform/refusal';
import { logRequests } from './platform/request-log';
import { type AppEnv, openServices } from './platform/services';
import { preparedRoutes } from './prepared/routes';
import { reviewsOrder } from './print/review';
import { printRoutes } from './print/routes';
import { recordingRoutes } from './recordings/routes';
import { supportRoutes } from './support/routes';
import { voiceRoutes } from './voices/routes';

const api = new Hono<AppEnv>()
  .route('/', siteRoutes)
  .route('/', accountRoutes)
  .route('/', billingRoutes)
  .route('/', answerRoutes)
  .route('/', peopleRoutes)
  .route('/', recordingRoutes)
  .route('/', photoRoutes)
  .route('/', interviewRoutes)
  .route('/', voiceRoutes)
  .route('/', bookRoutes)
  .route('/', bringRoutes)
  .route('/', printRoutes)
  .route('/', familyRoutes)
  .route('/', preparedRoutes)
  .route('/', phoneRoutes)
  .route('/', supportRoutes)
  .route('/', adminRoutes)
  .route('/', flowRoutes);

export type Api = typeof api;

export const app: Hono<AppEnv> = new Hono<AppEnv>();

app.use(logRequests, safeHeaders, inRequestLocale);
app.use((c, next) => {
  c.set('services', openServices(c.env));
  return next();
});
// A mail program unsubscribes from its own origin. The token in the address is all the proof there is.
app.use(except('/api/unsubscribe/*', ownOrigin), limitWrites, onlyOnce);
app.use(logStewardsDeeds, reviewsOrder);
app.route('/api', api);
if (LOCAL_BUILD) app.route('/api/dev', devRoutes());
requireDeclarations(app);

app.notFound(() => {
  throw notFound('Route');
});

app.onError((error, c) => {
  if (error instanceof Refusal) {
    if (error.body.retryAfter) c.header('retry-after', String(error.body.retryAfter));
    return c.json(error.body, error.status);
  }
  logFailure('request_failed', error);
  const failure = new Refusal('server_error', m.our_fault());
  return c.json(failure.body, failure.status);
});
