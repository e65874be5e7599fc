import { env } from 'cloudflare:workers';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, test } from 'vitest';
import { mailTo, newAuthor, services, tell } from '../../../test/worker/client';
import { placeOrder, printShop, WANTED } from '../../../test/worker/copies';
import { newMember, newSteward } from '../../../test/worker/family';
import { Operator } from '../../../test/worker/operator';
import { rowsHolding } from '../../../test/worker/rows';
import { unzipped } from '../../../test/worker/zip';

const HOUR = 60;
const DAY = 24 * HOUR;
const subjects = (letters) => letters.map(({ subject }) => subject);
const listed = async ({ connect }) => (await connect(new Operator()).ok('GET', '/api/admin/copies'))[0];
const toOperator = ({ id }) => mailTo(env.SUPPORT_EMAIL).filter(({ subject }) => subject.includes(id));
const frozenOf = async (author) => (await services.files.list({ prefix: `authors/${author.id}/print/` })).objects;
const timeOut = () => Promise.reject(new DOMException('The operation timed out.', 'TimeoutError'));

describe('the price', () => {
  test('is the printer’s, with the margin on the books, for each way of delivery', async () => {
    const { author } = await printShop();
    const quote = await author.ok('POST', '/api/print/copies/quote', {
      ...WANTED,
      hardback: 1,
      color: true,
      city: 'Daytn',
    });
    expect(quote).toMatchObject({
      pages: [32],
      suggestedAddress: '4 Harbor Road, Dayton, OH, 45402',
      deliveries: [
        { level: 'MAIL', days: [10, 14], price: { books: 6500, shipping: 569, total: 7069, currency: 'USD' } },
        { level: 'EXPRESS', days: [5, 7], price: { total: 8999 } },
      ],
    });
  });

  test.each([
    [{ postalCode: 'abc' }, /The postcode is not valid/],
    [{ region: 'Ohio' }, /state code: Enter a valid state code/],
    [{ country: 'AQ' }, /does not deliver to that country/],
    [{ paperback: 0 }, /at least one copy/],
    [{ paperback: 51 }, /from 0 to 50/],
  ])('is refused with the cause for %j', async (fault, message) => {
    const { author } = await printShop();
    expect((await author.refused('POST', '/api/print/copies/quote', { ...WANTED, ...fault })).message).toMatch(message);
  });

  test('must be the one that was shown, for the book that was shown', async () => {
    const { author, stripe } = await printShop();
    const { proofId } = await author.ok('POST', '/api/print/copies/quote', WANTED);
    const order = { ...WANTED, proofId, level: 'MAIL', total: 3069 };
    expect((await author.refused('POST', '/api/print/copies', { ...order, total: 50 })).message).toMatch(
      /price has changed/,
    );
    await tell(author, 'childhood', 'It snowed all that winter.');
    expect((await author.refused('POST', '/api/print/copies', order)).message).toMatch(/book has changed/);
    expect(stripe.sessions).toEqual([]);
  });

  test.each(['lulu', 'stripe'])('with %s down, nothing is ordered or kept', async (service) => {
    const shop = await printShop();
    shop[service].down = true;
    await expect(placeOrder(shop.author)).rejects.toThrow(/503.*Nothing has been charged/);
    expect([await shop.latest(), await frozenOf(shop.author)]).toEqual([undefined, []]);
  });
});

test('one payment makes one job, from files made to the printer’s size, and is followed to Shipped', async () => {
  const { author, lulu, stripe, pay, wait, latest, news, letters, outsider } = await printShop();
  const order = await placeOrder(author, { hardback: 1 });
  expect([order.checkoutUrl, stripe.sessions[0].amount_total]).toEqual([stripe.sessions[0].url, 5569]);
  await wait(10);
  expect(lulu.checks).toEqual([]);

  await tell(author, 'childhood', 'This was told after the order.'.repeat(2000));
  const event = stripe.pay();
  await Promise.all([pay(event), pay(event)]);
  lulu.tokens.clear();
  await Promise.all([wait(2), wait(0), pay(event)]);
  await wait(2);
  expect(lulu.jobs).toMatchObject([
    { external_id: order.id, shipping_address: { state_code: 'OH' }, line_items: [{ quantity: 1 }, { quantity: 2 }] },
  ]);
  const files = await Promise.all(lulu.checks.map(({ file }) => PDFDocument.load(file)));
  const sizes = files.map((file) => [file.getPageCount(), Math.round(file.getPage(0).getWidth())]);
  expect(sizes.toSorted()).toEqual([
    [1, 1017],
    [1, 900],
    [32, 450],
  ]);

  const [job] = lulu.jobs;
  const [started, shipped] = [lulu.move(job, 'IN_PRODUCTION'), lulu.move(job, 'SHIPPED', { encoding: 'base64' })];
  for (const one of [shipped, started, shipped]) await news(...one);
  expect(await latest()).toMatchObject({ status: 'shipped', trackingUrls: ['https://carrier.test/1Z999'] });
  expect(subjects(letters())).toEqual(['We have your order', 'The books are on their way']);
  expect(letters()[1].text).toContain('https://carrier.test/1Z999');
  expect((await outsider.send('GET', new URL(job.line_items[0].cover.source_url).pathname)).status).toBe(404);
  expect([await frozenOf(author), stripe.refunds, lulu.jobs.length]).toEqual([[], [], 1]);
});

test('with no webhook from either, polling does it all', async () => {
  const { author, lulu, stripe, wait, latest } = await printShop();
  await placeOrder(author);
  stripe.pay();
  await wait(2, 2);
  lulu.move(lulu.jobs[0], 'A_STATUS_OF_THE_FUTURE');
  await wait(2 * HOUR);
  lulu.move(lulu.jobs[0], 'SHIPPED');
  await wait(2 * HOUR);
  expect((await latest()).status).toBe('shipped');
});

test('a webhook with a wrong signature is refused', async () => {
  const { lulu, placed, outsider, latest } = await printShop();
  const [body, headers] = lulu.move((await placed()).job, 'SHIPPED');
  expect((await outsider.refused('POST', '/api/printer/webhook', `${body} `, headers)).code).toBe('invalid_signature');
  expect((await latest()).status).toBe('placed');
});

describe('asking for the job', () => {
  test.each([
    ['times out after it was made', (carryOut) => carryOut().then(timeOut)],
    ['times out before it was made', timeOut],
    ['gets a 504 after it was made', (carryOut) => carryOut().then(() => new Response('', { status: 504 }))],
  ])('%s, and there is still one job', async (_, mishap) => {
    const { lulu, placed, wait, latest } = await printShop();
    lulu.mishaps.set('POST /print-jobs/', mishap);
    lulu.searchLags = true;
    await placed();
    await wait(2, 2, 2);
    lulu.searchLags = false;
    await wait(10, 10);
    expect([lulu.jobs.length, (await latest()).status]).toEqual([1, 'placed']);
  });

  test('is killed once the job is made, and there is still one job', async () => {
    const { author, lulu, pay, wait, latest } = await printShop();
    const killed = Promise.withResolvers();
    lulu.mishaps.set('POST /print-jobs/', (carryOut) => carryOut().then(() => new Promise(() => killed.resolve())));
    await placeOrder(author);
    await pay();
    await Promise.race([wait(2), killed.promise]);
    await wait(1, 30);
    expect([lulu.jobs.length, (await latest()).status]).toEqual([1, 'placed']);
  });

  test('times out and she cancels, and the job is found and stopped', async () => {
    const { author, lulu, stripe, placed } = await printShop();
    lulu.mishaps.set('POST /print-jobs/', (carryOut) => carryOut().then(timeOut));
    const { id, job } = await placed();
    await author.ok('DELETE', `/api/print/copies/${id}`);
    expect([job.status.name, stripe.refunds.length]).toEqual(['CANCELED', 1]);
  });
});

describe('cancelling', () => {
  test('refunds once, even through an outage at Stripe', async () => {
    const shop = await printShop();
    const { author, stripe, placed, wait, latest, letters } = shop;
    const order = await placed();
    stripe.down = true;
    for (const _ of [1, 2]) await author.ok('DELETE', `/api/print/copies/${order.id}`);
    await wait(2, 2 * HOUR);
    expect((await latest()).next).toMatch(/\$30.69 will be refunded/);
    expect([(await listed(shop)).advice, toOperator(order).length]).toEqual([
      expect.stringMatching(/STRIPE_SECRET_KEY/),
      1,
    ]);
    stripe.down = false;
    await wait(2 * HOUR, 2 * HOUR);
    expect([order.job.status.name, stripe.refunds.length]).toEqual(['CANCELED', 1]);
    expect((await latest()).next).toMatch(/has been refunded/);
    expect(subjects(letters())).toEqual(['We have your order', 'This order is cancelled']);
  });

  test('is too late once production has begun, though we had not heard', async () => {
    const { author, lulu, stripe, placed, latest } = await printShop();
    const { id, job } = await placed();
    lulu.move(job, 'IN_PRODUCTION');
    expect((await author.refused('DELETE', `/api/print/copies/${id}`)).message).toMatch(/already begun/);
    expect([(await latest()).status, stripe.refunds]).toEqual(['printing', []]);
  });

  test('before paying ends the checkout, and a payment that slips through is refunded', async () => {
    const { author, lulu, stripe, pay, wait } = await printShop();
    await author.ok('DELETE', `/api/print/copies/${(await placeOrder(author)).id}`);
    expect(stripe.sessions[0].status).toBe('expired');
    await pay();
    await wait(2);
    expect([lulu.jobs, stripe.refunds.length]).toEqual([[], 1]);
  });

  test('happens by itself to an order that is never paid', async () => {
    const { author, wait, latest, letters } = await printShop();
    await placeOrder(author);
    await wait(3 * HOUR);
    expect([(await latest()).status, letters(), await frozenOf(author)]).toEqual(['cancelled', [], []]);
  });

  test.each([
    ['deletes', (id) => ['DELETE', `/api/responses/${id}`]],
    ['hides', (id) => ['PATCH', `/api/responses/${id}/visibility`, { visibility: 'private' }]],
  ])('happens at once when she %s a story in it', async (_, act) => {
    const { author, answers, stripe, placed, letters } = await printShop();
    const { job } = await placed();
    await author.ok(...act(answers[0].id));
    expect([job.status.name, stripe.refunds.length, await frozenOf(author)]).toEqual(['CANCELED', 1, []]);
    expect(letters()[1].text).toMatch(/taken back/);
  });

  test('follows a refund made at Stripe, and makes no second one', async () => {
    const { stripe, placed, pay, wait } = await printShop();
    const { job } = await placed();
    const object = { id: 'ch_1', payment_intent: stripe.sessions[0].payment_intent, refunded: true };
    await pay({ type: 'charge.refunded', data: { object } });
    await wait(2 * HOUR);
    expect([job.status.name, stripe.refunds]).toEqual(['CANCELED', []]);
  });
});

describe('no money is stranded', () => {
  const refusedAddress = () => Response.json({ shipping_address: { street1: ['No such street.'] } }, { status: 400 });
  test.each([
    [
      'a rejected file',
      /Fonts not embedded/,
      ({ lulu, placed }) => Object.assign(lulu.faults, { cover: 'Fonts not embedded' }) && placed(),
    ],
    [
      'a refused address',
      /No such street/,
      ({ lulu, placed }) => lulu.mishaps.set('POST /print-jobs/', refusedAddress) && placed(),
    ],
    [
      'a rejected job',
      /Bad margins/,
      async ({ lulu, placed, news }) => {
        const order = await placed();
        await news(...lulu.move(order.job, 'REJECTED', { message: 'Bad margins' }));
        return order;
      },
    ],
  ])('by %s', async (_, cause, mishap) => {
    const shop = await printShop();
    const order = await mishap(shop);
    expect(shop.letters().at(-1)).toMatchObject({
      subject: 'These books could not be printed',
      text: expect.stringMatching(/refunded/),
    });
    expect([shop.stripe.refunds.length, (await listed(shop)).advice]).toEqual([1, expect.stringMatching(cause)]);
    expect(toOperator(order)).toMatchObject([{ text: expect.stringMatching(cause) }]);
  });

  test.each([
    ['a short outage', 0, 1, 'placed'],
    ['a long outage', 4 * DAY, 0, 'failed'],
  ])('by %s', async (_, more, jobs, status) => {
    const { author, lulu, stripe, pay, wait, latest, letters } = await printShop();
    const order = await placeOrder(author);
    lulu.down = true;
    await pay();
    await wait(2, 2 * HOUR, 2 * HOUR);
    expect(subjects(letters())).toEqual(['We have your order', 'This order is held up at the printer']);
    expect(toOperator(order)).toMatchObject([{ text: expect.stringMatching(/LULU_CLIENT_KEY/) }]);
    await wait(more);
    lulu.down = false;
    await wait(2 * HOUR, 2);
    expect([lulu.jobs.length, stripe.refunds.length, (await latest()).status]).toEqual([jobs, 1 - jobs, status]);
  });

  test('by a job that the operator does not pay', async () => {
    const shop = await printShop();
    shop.lulu.hasCard = false;
    const order = await shop.placed();
    await shop.wait(2 * HOUR);
    expect(toOperator(order)).toMatchObject([{ text: expect.stringMatching(/card on file/) }]);
    expect((await shop.latest()).headline).toMatch(/held up/);
    await shop.wait(8 * DAY);
    expect([order.job.status.name, shop.stripe.refunds.length]).toEqual(['CANCELED', 1]);
  });
});

describe('Legacy’s four copies', () => {
  test('cost nothing, once, and come back if cancelled', async () => {
    const { author, lulu, stripe, wait } = await printShop('legacy');
    const four = { hardback: 1, paperback: 3 };
    const tries = await Promise.allSettled([placeOrder(author, four), placeOrder(author, four)]);
    const free = tries.filter(({ value }) => value?.price.total === 0);
    await wait(2);
    expect([free.length, lulu.jobs.length]).toEqual([1, 1]);
    expect((await placeOrder(author, { paperback: 1 })).price.total).toBe(1819);
    const { id: proofId } = await author.ok('GET', '/api/print/proof');
    expect((await author.refused('POST', '/api/print/order', { ...WANTED, proofId })).code).toBe('already_done');

    await author.ok('DELETE', `/api/print/copies/${free[0].value.id}`);
    expect([(await author.ok('GET', '/api/print/copies')).included, stripe.refunds]).toEqual([four, []]);
  });

  test('leave a fifth copy and faster delivery to be paid for', async () => {
    const { author } = await printShop('legacy');
    const { price } = await placeOrder(author, { hardback: 1, paperback: 4, level: 'EXPRESS' });
    expect(price).toEqual({ books: 1250, shipping: 1930, total: 3180, currency: 'USD' });
  });

  test('are spent by an order that an operator places', async () => {
    const { author } = await printShop('legacy');
    await author.ok('POST', '/api/print/order', {
      ...WANTED,
      proofId: (await author.ok('GET', '/api/print/proof')).id,
    });
    expect((await author.ok('GET', '/api/print/copies')).included).toEqual({ hardback: 0, paperback: 0 });
  });
});

test('a relative orders only once she allows it, pays in full, and sees only their own orders', async () => {
  const { author, connect, pay, wait, letters, lulu } = await printShop('legacy');
  const [member, steward] = [connect(await newMember(author)), connect(await newSteward(author))];
  const forHer = `?story=${author.id}`;
  await expect(placeOrder(member, {}, forHer)).rejects.toThrow('404');
  const stewards = await placeOrder(steward, {}, forHer);
  await author.ok('PUT', `/api/family/members/${member.memberId}/ordering`, { mayOrder: true });
  const own = await placeOrder(member, { name: 'Clare', street: '9 Elm Street' }, forHer);
  expect((await author.ok('GET', '/api/family')).stewardActions).toMatchObject([{ action: 'Ordered printed copies' }]);
  expect([stewards.price.total, own.price.total]).toEqual([0, 3069]);
  await pay();
  await wait(2);
  expect([lulu.jobs.length, subjects(letters(member.email))]).toEqual([2, ['We have your order']]);
  expect((await member.ok('GET', `/api/print/copies${forHer}`)).orders).toMatchObject([{ id: own.id }]);
  expect((await member.refused('DELETE', `/api/print/copies/${stewards.id}${forHer}`)).status).toBe(404);
  expect(JSON.stringify(await author.ok('GET', '/api/print/copies'))).not.toContain('Elm Street');
});

test('her orders are in her export, and erasing her stops them, refunds them and forgets her', async () => {
  const { author, stripe, placed, wait } = await printShop();
  const { id, job } = await placed({ street: '7 Quince Lane' });
  const exported = await unzipped(await (await author.send('POST', '/api/user/export', author.account)).bytes());
  expect(JSON.parse(exported['data/copyOrders.json'])).toMatchObject([{ id }]);
  await author.ok('POST', '/api/user/delete', author.account);
  await wait(1);
  expect([job.status.name, stripe.refunds.length]).toEqual(['CANCELED', 1]);
  const kept = await env.DB.prepare('select * from copy_orders where id = ?').bind(id).first();
  expect(JSON.stringify(kept)).not.toMatch(new RegExp(`Quince|${author.id}|${author.account.email}`));
  expect(await rowsHolding(author.id)).toEqual([]);
});

test('the operator connects the webhook once, and switches it on again', async () => {
  const { lulu, connect } = await printShop();
  const press = () => connect(new Operator()).ok('POST', '/api/admin/printer/webhook');
  await press();
  lulu.hooks[0].is_active = false;
  await press();
  expect(lulu.hooks).toMatchObject([{ is_active: true, url: `${env.SITE_URL}/api/printer/webhook` }]);
});

test('without printer settings, copies are not offered', async () => {
  const author = Object.assign(await newAuthor(), { env: { ...env, PRACTICE_PRINTER: 'off' } });
  expect((await author.ok('GET', '/api/site')).printer).toBe(false);
  expect((await author.refused('POST', '/api/print/copies/quote', WANTED)).code).toBe('not_set_up');
  expect((await author.refused('GET', '/api/print/proof')).code).toBe('subscription_required');
});
