import { eq } from 'drizzle-orm';
import { Hono } from 'hono';
import { login, toneChoice } from '../../schema/requests/accounts';
import { authors } from '../../schema/tables/accounts';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { checkLogin } from './login';
import { asAuthor, signIn, signOut } from './signed-in';

export const accountRoutes = new Hono<AppEnv>()
  .get('/login', (c) => c.redirect('/login'))
  .post('/login', jsonBody(login), async (c) => {
    const { email, password } = c.req.valid('json');
    const { person, author } = await checkLogin(c.var.services, email, password);
    await signIn(c, person.id);
    return c.json(author ?? person);
  })
  .post('/logout', async (c) => {
    await signOut(c);
    return c.json({ message: 'You have been signed out.' });
  })
  .get('/auth/user', asAuthor, (c) => c.json(c.var.author))
  .get('/user/current', asAuthor, (c) => c.json(c.var.author))
  .patch('/user/update', asAuthor, jsonBody(toneChoice), async (c) => {
    const choice = c.req.valid('json');
    await c.var.services.db.update(authors).set(choice).where(eq(authors.id, c.var.author.id));
    return c.json({ ...c.var.author, ...choice });
  });
