import { type Context, Hono } from 'hono';
import { m } from '#messages';
import type { SignedIn } from '../../schema/accounts';
import {
  emailChange,
  emailOnly,
  linkToken,
  login,
  passwordChange,
  passwordReset,
  type Settings,
  settings,
  signInLink,
  signInRequest,
} from '../../schema/requests/accounts';
import { spendMailAllowance } from '../mail/allowance';
import { sendsMail } from '../mail/outbox';
import { commit } from '../platform/database';
import { jsonBody, secretIn } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { allow } from './allow';
import { loadAccount, toSignedIn } from './authors';
import { askToChangeEmail, askToConfirm, confirmEmail, correctOwnAddress, pendingAddress } from './email-address';
import { checkLogin, rememberDevice, requireProof } from './login';
import { mailResetLink, requireResetLink, resetPassword, setPassword } from './password-change';
import { beganTheAccount } from './sessions';
import { saveSettings } from './settings';
import { followSignInLink, lookAtSignInLink, mailSignInLink, renewSignInLink } from './sign-in-links';
import { sessionToken, signIn, signOut, whoIsHere } from './signed-in';

async function save(c: Context, changes: Settings): Promise<SignedIn> {
  return toSignedIn(await saveSettings(c.var.services, c.get('account'), changes));
}

export const accountRoutes = new Hono<AppEnv>()
  .post('/sign-in/request', allow('anyone'), jsonBody(signInRequest), sendsMail, async (c) => {
    const { email, next } = c.req.valid('json');
    await mailSignInLink(c, email, next);
    return c.json({ message: m.reply_sign_in_link_sent() });
  })
  .post('/sign-in/renew', allow('anyone'), jsonBody(linkToken), sendsMail, async (c) => {
    await renewSignInLink(c, c.req.valid('json').token);
    return c.json({ message: m.reply_fresh_link_sent() });
  })
  .get('/sign-in/:token', allow('anyone'), async (c) => c.json(await lookAtSignInLink(c, secretIn(c))))
  .post('/sign-in', allow('anyone'), jsonBody(signInLink), sendsMail, async (c) =>
    c.json(await followSignInLink(c, c.req.valid('json').token, c.req.valid('json').mine)),
  )
  .get('/login', allow('anyone'), (c) => c.redirect('/login'))
  .post('/login', allow('anyone'), jsonBody(login), async (c) => {
    const { email, password } = c.req.valid('json');
    const account = await checkLogin(c, email, password);
    await signIn(c, account.person.id);
    return c.json(toSignedIn(account));
  })
  .post('/logout', allow('anyone'), async (c) => {
    await signOut(c);
    return c.json({ message: m.reply_signed_out() });
  })
  .get('/auth/user', allow('person', 'reminder'), async (c) => c.json(await whoIsHere(c, c.var.account)))
  .get('/user/current', allow('person', 'reminder'), async (c) => c.json(await whoIsHere(c, c.var.account)))
  .patch('/user/settings', allow('person'), jsonBody(settings), async (c) => c.json(await save(c, c.req.valid('json'))))
  .patch('/user/update', allow('person'), jsonBody(settings), async (c) => c.json(await save(c, c.req.valid('json'))))
  .post('/user/change-password', allow('person'), jsonBody(passwordChange), sendsMail, async (c) => {
    const { services } = c.var;
    const { person } = c.var.account;
    const { currentPassword, newPassword } = c.req.valid('json');
    await requireProof(c, person.id, currentPassword, 'currentPassword');
    const pending = await pendingAddress(services, person.id);
    rememberDevice(c, await setPassword(services, person, newPassword, sessionToken(c)));
    const stopped = pending ? [m.reply_address_change_canceled({ pending })] : [];
    return c.json({ message: [m.reply_password_changed(), ...stopped].join(' ') });
  })
  .post('/password/forgot', allow('anyone'), jsonBody(emailOnly), sendsMail, async (c) => {
    const { email } = c.req.valid('json');
    await spendMailAllowance(c, 'reset', email);
    await mailResetLink(c.var.services, email);
    return c.json({ message: m.reply_reset_link_sent() });
  })
  .post('/password/check-link', allow('anyone'), jsonBody(linkToken), async (c) => {
    await requireResetLink(c.var.services, c.req.valid('json').token);
    return c.json({ valid: true });
  })
  .post('/password/reset', allow('anyone'), jsonBody(passwordReset), sendsMail, async (c) => {
    const { token, newPassword } = c.req.valid('json');
    rememberDevice(c, await resetPassword(c.var.services, token, newPassword));
    return c.json({ message: m.reply_password_reset() });
  })
  .post('/user/change-email', allow('person'), jsonBody(emailChange), sendsMail, async (c) => {
    const { services } = c.var;
    const { person } = c.var.account;
    const { email, password } = c.req.valid('json');
    await requireProof(c, person.id, password);
    await spendMailAllowance(c, 'change-email', person.id);
    await askToChangeEmail(services, person, email);
    return c.json({ message: m.reply_change_link_sent({ email }) });
  })
  .post('/user/correct-email', allow('person'), jsonBody(emailChange), sendsMail, async (c) => {
    const { services } = c.var;
    const { person } = c.var.account;
    const { email, password } = c.req.valid('json');
    if (!(await beganTheAccount(services, sessionToken(c) ?? ''))) await requireProof(c, person.id, password);
    await spendMailAllowance(c, 'change-email', person.id);
    await correctOwnAddress(services, person, email, sessionToken(c));
    return c.json(toSignedIn(await loadAccount(services, person.id)));
  })
  .post('/user/resend-confirmation', allow('person'), sendsMail, async (c) => {
    const { services } = c.var;
    const { person } = c.var.account;
    await spendMailAllowance(c, 'confirm', person.email);
    await commit(services.db, askToConfirm(services, person));
    return c.json({ message: m.reply_confirm_link_sent({ email: person.email }) });
  })
  .post('/email/confirm', allow('anyone'), jsonBody(linkToken), sendsMail, async (c) =>
    c.json({ message: await confirmEmail(c.var.services, c.req.valid('json').token, sessionToken(c)) }),
  );
