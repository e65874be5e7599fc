import { env } from 'cloudflare:workers';
import { onTestFinished, vi } from 'vitest';
import { MINUTE } from '../../schema/calendar';
import { openServices } from '../../worker/platform/services';
import { advanceDueOrders } from '../../worker/print/copies/advance';
import { LULU, Lulu } from '../stand-ins/lulu';
import { StripeApi } from '../stand-ins/stripe-api';
import { mailTo, tell, Visitor } from './client';
import { confirmedAuthor } from './family';
import { deliver } from './stripe';

export const WANTED = {
  ...{ name: 'Ada Example', street: '4 Harbor Road', city: 'Dayton', region: 'oh', postalCode: '45402', country: 'US' },
  ...{ phone: '555 0100', hardback: 0, paperback: 2, color: false },
};

export async function placeOrder(buyer, changes = {}, query = '') {
  const { level = 'MAIL', ...wanted } = { ...WANTED, ...changes };
  const { proofId, deliveries } = await buyer.ok('POST', `/api/print/copies/quote${query}`, wanted);
  const { total } = deliveries.find((one) => one.level === level).price;
  return buyer.ok('POST', `/api/print/copies${query}`, { ...wanted, proofId, level, total });
}

/** An author with a book, on a site that is connected to stand-ins for Lulu and Stripe. */
export async function printShop(plan = 'author') {
  const settings = { ...LULU, STRIPE_SECRET_KEY: 'sk_test_key' };
  const bindings = { ...env, ...settings };
  const connect = (visitor) => Object.assign(visitor, { env: bindings });
  const outsider = connect(new Visitor());
  const lulu = new Lulu((url) => outsider.send('GET', new URL(url).pathname));
  const stripe = new StripeApi();
  const hosts = { 'lulu.test': lulu, 'api.stripe.com': stripe };
  const network = vi.spyOn(globalThis, 'fetch').mockImplementation((...given) => {
    const request = new Request(...given);
    return hosts[new URL(request.url).host].answer(request);
  });
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true });
  onTestFinished(async () => {
    network.mockRestore();
    vi.useRealTimers();
    await env.DB.prepare('delete from copy_orders').run();
  });
  const author = connect(await confirmedAuthor(plan));
  const answers = await tell(author, 'childhood', 'We kept hens behind the barn.', 'My aunt drove a green van.');

  /** Lets time pass, with the cron running at the end of each stretch of minutes. */
  async function wait(...stretches) {
    for (const minutes of stretches) {
      vi.setSystemTime(Date.now() + minutes * MINUTE);
      await advanceDueOrders(openServices(bindings));
    }
  }
  const pay = (event = stripe.pay()) => deliver(event, settings);
  return {
    ...{ author, answers, lulu, stripe, connect, outsider, wait, pay },
    latest: async () => (await author.ok('GET', '/api/print/copies')).orders[0],
    news: (...event) => outsider.ok('POST', '/api/printer/webhook', ...event),
    letters: (email = author.account.email) =>
      mailTo(email)
        .filter(({ text }) => /^Order \w+:/m.test(text))
        .reverse(),
    /** An order that is paid for and has become a job. */
    async placed(changes?) {
      const order = await placeOrder(author, changes);
      await pay();
      await wait(2);
      return { ...order, job: lulu.jobs.at(-1) };
    },
  };
}
