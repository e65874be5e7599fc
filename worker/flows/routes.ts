import { Hono } from 'hono';
import { registration } from '../../schema/requests/accounts';
import { signIn } from '../accounts/signed-in';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { register } from './register';

export const flowRoutes = new Hono<AppEnv>().post('/register', jsonBody(registration), async (c) => {
  const author = await register(c.var.services, c.req.valid('json'));
  await signIn(c, author.id);
  return c.json(author, 201);
});
