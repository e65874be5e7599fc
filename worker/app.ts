import { Hono } from 'hono';
import { accountRoutes } from './accounts/routes';
import { adminRoutes } from './admin/routes';
import { answerRoutes } from './answers/routes';
import { billingRoutes } from './billing/routes';
import { bookRoutes } from './book/routes';
import { devRoutes } from './flows/dev-routes';
import { flowRoutes } from './flows/routes';
import { interviewRoutes } from './interview/routes';
import { logFailure } from './platform/log';
import { ownOrigin } from './platform/own-origin';
import { notFound, Refusal } from './platform/refusal';
import { platformRoutes } from './platform/routes';
import { type AppEnv, openServices } from './platform/services';

const api = new Hono<AppEnv>()
  .route('/', platformRoutes)
  .route('/', accountRoutes)
  .route('/', billingRoutes)
  .route('/', answerRoutes)
  .route('/', interviewRoutes)
  .route('/', bookRoutes)
  .route('/', adminRoutes)
  .route('/', flowRoutes);

export type Api = typeof api;

export const app: Hono<AppEnv> = new Hono<AppEnv>();

app.use(async (c, next) => {
  c.set('services', openServices(c.env));
  await next();
  // Her stories must not wait in the cache of a shared tablet.
  if (!c.res.headers.has('cache-control')) c.header('cache-control', 'no-store');
});
app.use(ownOrigin);
app.route('/api', api);
if (LOCAL_BUILD) app.route('/api/dev', devRoutes());

app.notFound(() => {
  throw notFound('Route');
});

app.onError((error, c) => {
  if (error instanceof Refusal) return c.json(error.body, error.status);
  logFailure('request_failed', error);
  const failure = new Refusal('server_error', 'Something went wrong on our side. Please try again in a moment.');
  return c.json(failure.body, failure.status);
});
