import { Hono } from 'hono';
import type { Author, SignedIn } from '../../schema/accounts';
import { codeCheck, giftSchedule, giftWording, upgradeRequest } from '../../schema/requests/billing';
import { allow } from '../accounts/allow';
import { loadAccount, toSignedIn } from '../accounts/authors';
import { firstLanguage } from '../accounts/language';
import { spendMailAllowance } from '../mail/allowance';
import { sendsMail } from '../mail/outbox';
import { jsonBody, secretIn } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import {
  cancelDelivery,
  readCertificate,
  reissueGift,
  requireUnredeemed,
  scheduleGift,
  wordGift,
} from './certificates';
import { checkCode } from './codes';
import { askForPayment, becomeAuthor, upgradeWithCode } from './upgrade';

export const billingRoutes = new Hono<AppEnv>()
  .post('/access-code/verify', allow('anyone'), jsonBody(codeCheck), async (c) => {
    const { plan } = await checkCode(c, c.req.valid('json').code);
    return c.json({ valid: true, plan });
  })
  .get('/gift/:code', allow('anyone'), async (c) => {
    const { plan } = await checkCode(c, secretIn(c, 'code'), 'gift');
    return c.json({ valid: true, plan });
  })
  .post('/user/upgrade', allow('person'), jsonBody(upgradeRequest), async (c) => {
    const { services } = c.var;
    const { person } = c.var.account;
    const { author } = await loadAccount(services, person.id);
    const { tier, code } = c.req.valid('json');
    if (!code) throw await askForPayment(services, author, tier);
    const usable = await checkCode(c, code);
    await (author
      ? upgradeWithCode(services, author, usable)
      : becomeAuthor(services, person, usable, firstLanguage(person.locale, c)));
    const account = await loadAccount(services, person.id);
    return c.json(toSignedIn(account) as SignedIn<Author>);
  })
  .get('/certificate/:token', allow('anyone'), async (c) => c.json(await readCertificate(c.var.services, secretIn(c))))
  .put('/certificate/:token', allow('anyone'), jsonBody(giftWording), async (c) => {
    await wordGift(c.var.services, secretIn(c), c.req.valid('json'));
    return c.json(await readCertificate(c.var.services, secretIn(c)));
  })
  .put('/certificate/:token/delivery', allow('anyone'), jsonBody(giftSchedule), sendsMail, async (c) => {
    const token = secretIn(c);
    const schedule = c.req.valid('json');
    await requireUnredeemed(c.var.services, token);
    await spendMailAllowance(c, 'gift', schedule.email);
    await scheduleGift(c.var.services, token, schedule);
    return c.json(await readCertificate(c.var.services, token));
  })
  .post('/certificate/:token/reissue', allow('anyone'), async (c) => {
    await reissueGift(c.var.services, secretIn(c));
    return c.json(await readCertificate(c.var.services, secretIn(c)));
  })
  .delete('/certificate/:token/delivery', allow('anyone'), async (c) => {
    await cancelDelivery(c.var.services, secretIn(c));
    return c.json(await readCertificate(c.var.services, secretIn(c)));
  });
