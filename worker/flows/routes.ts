import { Hono } from 'hono';
import { passwordProof, registration } from '../../schema/requests/accounts';
import { requirePassword } from '../accounts/login';
import { hashPassword } from '../accounts/passwords';
import { asAuthor, signIn, signOut } from '../accounts/signed-in';
import { checkCode } from '../billing/codes';
import { sendsMail } from '../mail/outbox';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { deleteAnswer } from './delete-answer';
import { eraseAccount } from './erase';
import { exportEverything } from './export';
import { register } from './register';

export const flowRoutes = new Hono<AppEnv>()
  .post('/register', jsonBody(registration), sendsMail, async (c) => {
    const { accessCode, password, ...details } = c.req.valid('json');
    const code = await checkCode(c, accessCode);
    const author = await register(c.var.services, { ...details, passwordHash: await hashPassword(password) }, code);
    await signIn(c, author.id);
    return c.json(author, 201);
  })
  .delete('/responses/:id', asAuthor, async (c) => {
    await deleteAnswer(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ message: 'The response has been deleted.' });
  })
  .post('/user/export', asAuthor, jsonBody(passwordProof), async (c) => {
    await requirePassword(c.var.services, c.var.author.id, c.req.valid('json').password, 'password');
    return exportEverything(c.var.services, c.var.author);
  })
  .post('/user/delete', asAuthor, jsonBody(passwordProof), async (c) => {
    await requirePassword(c.var.services, c.var.author.id, c.req.valid('json').password, 'password');
    await eraseAccount(c.var.services, c.var.author);
    await signOut(c);
    return c.json({ message: 'Your account and all your stories have been deleted.' });
  });
