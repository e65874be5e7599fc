import { env } from 'cloudflare:workers';
import { eq } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { DAY, later, localDate } from '../../schema/calendar';
import { people } from '../../schema/tables/accounts';
import { outbox } from '../../schema/tables/mail';
import { mailTo, newAccount, newAuthor, newCode, newRelative, services, tell, Visitor } from '../../test/worker/client';
import { placeOrder, printShop } from '../../test/worker/copies';
import { confirmedAuthor, newMember, newSteward } from '../../test/worker/family';
import { Operator } from '../../test/worker/operator';
import { recollect } from '../../test/worker/other-voices';
import { deliver, newPurchase } from '../../test/worker/stripe';
import { deliverMail } from '../mail/outbox';
import { runCron } from './cron';

const ES = { 'accept-language': 'es-AR,es;q=0.9' };
const newAddress = () => `${crypto.randomUUID()}@example.com`;
const newMother = (plan?) => confirmedAuthor(plan, { firstName: 'Rosa', locale: 'es' });
const latestTo = (person) => mailTo(person.email ?? person.account.email)[0];
const settle = (person, settings) => person.ok('PATCH', '/api/user/settings', settings);
const inDays = (days) => later(new Date(), days * DAY);
const cronAt = (instant) => runCron({ ...services, now: () => instant });

/** The language that a letter declares, once its links are seen to agree with that. */
function languageOf({ html, text }) {
  const declared = html.match(/<html lang="(\w+)"/)[1];
  const links = [...(html + text).replaceAll('&amp;', '&').matchAll(/https:\/\/reminis\.test[^\s"]*/g)];
  for (const [link] of links) expect(new URL(link).searchParams.get('lang')).toBe(declared === 'en' ? null : declared);
  return declared;
}

async function newGift(details?) {
  const purchase = newPurchase('gift', details);
  await deliver(purchase.paid);
  const [path, giver, to] = [`/api/certificate/${latestTo(purchase).token}`, new Visitor(), newAddress()];
  const code = purchase.code();
  return {
    ...{ email: purchase.email, code, to },
    prepare: (language) => giver.ok('PUT', `${path}/prepared`, { language }),
    schedule: (days, choice = {}, headers?) =>
      giver.ok(
        'PUT',
        `${path}/delivery`,
        { email: to, day: localDate(inDays(days), 'UTC'), timeZone: 'UTC', ...choice },
        headers,
      ),
    async open(headers?) {
      const key = mailTo(to)[0]?.text.match(/key=(\w+)/)[1];
      const visitor = new Visitor();
      const { account } = await visitor.ok(
        'POST',
        '/api/opening',
        { code, key, firstName: 'Rosa', email: to },
        headers,
      );
      return Object.assign(visitor, { account });
    },
  };
}

test.each([
  ['es-AR,es;q=0.9', 'es', 'es-MX'],
  ['es-ES,es;q=0.9', 'es', 'es-ES'],
  ['en-GB,es;q=0.5', 'en', 'en-US'],
  ['fr-FR', 'en', 'en-US'],
])('someone who registers with a browser in %s reads %s and speaks %s', async (browser, locale, language) => {
  const account = newAccount(await newCode(), { password: undefined });
  const made = await new Visitor().ok('POST', '/api/register', account, { 'accept-language': browser });
  expect(made).toMatchObject({ locale, language });
  expect(languageOf(latestTo(account))).toBe(locale);
});

test('a relative who reads Spanish begins her own story in it', async () => {
  const relative = await newRelative();
  await settle(relative, { locale: 'es' });
  expect(await relative.ok('POST', '/api/user/upgrade', { code: await newCode() })).toMatchObject({
    language: 'es-MX',
  });
});

test('her screens follow a change of the language that she speaks, unless she says otherwise', async () => {
  const author = await newAuthor();
  for (const [settings, locale] of [
    [{ language: 'es-MX' }, 'es'],
    [{ language: 'fr-FR' }, 'es'],
    [{ language: 'en-GB' }, 'en'],
    [{ language: 'es-MX', locale: 'en' }, 'en'],
    [{ language: 'es-ES' }, 'en'],
  ]) {
    expect(await settle(author, settings)).toMatchObject({ locale });
  }
});

test('someone who never chose is written to in the language that she speaks', async () => {
  const mother = await newMother();
  await services.db.update(people).set({ locale: null }).where(eq(people.id, mother.id));
  await new Visitor().ok('POST', '/api/password/forgot', { email: mother.account.email });
  expect(latestTo(mother).subject).toBe('Elija una nueva contraseña para Reminis');
});

test('requests at once are each answered in their own language, and each letter is in its reader’s', async () => {
  const readers = await Promise.all([newMother(), confirmedAuthor(), newMother(), confirmedAuthor()]);
  const replies = await Promise.all(
    readers.map(({ account }, place) =>
      new Visitor().ok('POST', '/api/sign-in/request', { email: account.email }, place % 2 ? ES : {}),
    ),
  );
  expect(replies.map(({ message }) => message.split(' ')[0])).toEqual(['If', 'Si', 'If', 'Si']);
  expect(readers.map((reader) => languageOf(latestTo(reader)))).toEqual(['es', 'en', 'es', 'en']);
  expect(readers.map((reader) => latestTo(reader).text.split('\n')[0])).toEqual([
    ...['Hola, Rosa:', 'Hello Ada,'],
    ...['Hola, Rosa:', 'Hello Ada,'],
  ]);
});

test('an invitation is in the inviter’s language or her choice, but someone with an account has her own', async () => {
  const [mother, known] = [await newMother(), await newRelative()];
  const invited = async (more) => {
    const invitee = { name: 'Clara', email: newAddress(), ...more };
    await mother.ok('POST', '/api/family/members', invitee, ES);
    return latestTo(invitee);
  };
  const [usual, chosen] = [await invited({}), await invited({ locale: 'en' })];
  expect([usual, chosen, await invited({ email: known.account.email })].map(languageOf)).toEqual(['es', 'en', 'en']);
  expect(await new Visitor().ok('POST', `/api/invitations/${usual.token}`, {}, ES)).toMatchObject({
    account: { locale: 'es' },
  });
  expect(await new Visitor().ok('POST', `/api/invitations/${chosen.token}`)).toMatchObject({
    account: { locale: 'en' },
  });
  expect(
    await mother.refused('POST', '/api/family/members', { name: 'A', email: newAddress(), locale: 'fr' }),
  ).toMatchObject({ code: 'invalid_input', field: 'locale' });
});

test('inviting someone again keeps the language that was chosen for them, until another is', async () => {
  const [mother, invitee] = [await newMother(), { name: 'Clara', email: newAddress() }];
  const languages = [];
  for (const more of [{ locale: 'en' }, {}, { locale: 'es' }]) {
    await mother.ok('POST', '/api/family/members', { ...invitee, ...more }, ES);
    languages.push(languageOf(latestTo(invitee)));
  }
  expect(languages).toEqual(['en', 'en', 'es']);
});

test('one run of the cron writes to the mother, her son and her daughter, each in their own language', async () => {
  const mother = await newMother('storyteller');
  await settle(mother, { notificationTime: '18:00' });
  const [daughter, son] = [await newMember(mother), await newMember(mother, { name: 'Luis' })];
  await settle(son, { locale: 'es' });
  await recollect(daughter, mother, { text: 'She sang in the kitchen.' });
  expect(latestTo(mother).subject).toBe('Clare ha enviado un recuerdo para su libro');
  await tell(mother, 'young-adulthood', 'Trabajé en una panadería.');
  await tell(mother, 'later-years', 'Cuido mi jardín.');
  await cronAt(new Date(inDays(8).setUTCHours(18, 0, 0, 0)));
  await deliverMail({ ...services, now: () => inDays(9) }, 100);

  const letters = [mother, daughter, son].map(latestTo);
  expect(letters.map(languageOf)).toEqual(['es', 'en', 'es']);
  expect(letters.map(({ subject }) => subject)).toEqual([
    'Una pregunta para usted, Rosa',
    'Rosa Example has shared 2 new stories',
    'Rosa Example ha compartido 2 historias nuevas',
  ]);
  expect(letters[0].text).toContain('Dejar de recibir estos correos');
  expect(letters[1].text).toContain('from Young Adulthood and Later Years.');
  expect(letters[2].text).toContain('(La juventud y Los años recientes)');
});

test('a letter that was queued with no language goes as English, whoever’s request sends it', async () => {
  const email = newAddress();
  const letter = { subject: 'Hello', blocks: [{ button: 'Go', path: '/login' }], unsubscribeToken: 'stop' };
  const waiting = { status: 'waiting', attempts: 0, dueAt: new Date(), createdAt: new Date() };
  await services.db.insert(outbox).values({ id: email, recipient: email, kind: 'test', letter, ...waiting });
  await new Visitor().ok('POST', '/api/password/forgot', { email }, ES);
  expect(languageOf(latestTo({ email }))).toBe('en');
  expect(latestTo({ email }).text).toContain('Stop these emails');
});

test('a gift prepared in Spanish comes and opens in Spanish, and its giver goes on in English', async () => {
  const gift = await newGift();
  await gift.prepare('es-ES');
  expect(await gift.schedule(0)).toMatchObject({ delivery: { locale: 'es' } });
  const [letter] = mailTo(gift.to);
  expect(letter.subject).toBe('Nora Buyer le envía un regalo: la historia de su vida, hecha libro');
  expect(letter.text).toMatch(/\/open\?gift_code=[\w-]+&lang=es#key=\w+/);

  const mother = await gift.open();
  expect(mother.account).toMatchObject({ locale: 'es', language: 'es-ES' });
  const [{ id }] = await mother.ok('GET', '/api/prepared');
  await mother.ok('POST', `/api/prepared/${id}/giver`, { place: 'helper' }, ES);
  expect(mailTo(gift.to).map(languageOf)).toEqual(['es', 'es']);
  expect(mailTo(gift.email).map(languageOf)).toEqual(['en', 'en']);
});

test('a gift’s mail is in the giver’s last choice, or else her page’s language, when the cron sends it', async () => {
  const gifts = await Promise.all(Array.from({ length: 5 }, () => newGift()));
  const [chosen, fromSpanishPage, preparedLater, chosenLater, plain] = gifts;
  await chosen.schedule(2, { locale: 'es' });
  await fromSpanishPage.schedule(2, {}, ES);
  await preparedLater.schedule(2, { locale: 'en' });
  await preparedLater.prepare('es-MX');
  await chosenLater.prepare('es-MX');
  await chosenLater.schedule(2, { locale: 'en' }, ES);
  await plain.schedule(2);
  await cronAt(inDays(3));
  await deliverMail({ ...services, now: () => inDays(3) }, 100);
  expect(gifts.map(({ to }) => languageOf(mailTo(to)[0]))).toEqual(['es', 'es', 'es', 'en', 'en']);

  expect((await chosen.open()).account).toMatchObject({ locale: 'es', language: 'es-MX' });
  expect((await fromSpanishPage.open({ cookie: 'reminis_language=en' })).account).toMatchObject({ locale: 'en' });
  expect((await chosenLater.open()).account).toMatchObject({ locale: 'en', language: 'es-MX' });
});

test('she speaks the language that was prepared, and that of her screens if she drops it', async () => {
  const gift = await newGift();
  await gift.prepare('pt-BR');
  const mother = await gift.open(ES);
  expect(mother.account).toMatchObject({ locale: 'es', language: 'pt-BR' });
  const [{ id }] = await mother.ok('GET', '/api/prepared');
  await mother.ok('POST', `/api/prepared/${id}/review`, { keep: [] });
  expect(await mother.ok('GET', '/api/auth/user')).toMatchObject({ locale: 'es', language: 'es-MX' });
});

test('a receipt is in the language of the checkout, or else of the account at that address', async () => {
  const gift = await newGift({ locale: 'es-419' });
  await new Operator().ok('POST', `/api/admin/codes/${gift.code}/resend`, { email: gift.email });
  expect(mailTo(gift.email).map(languageOf)).toEqual(['es', 'es']);
  const mother = await newMother();
  await deliver(newPurchase('access', { locale: 'auto', customer_details: { email: mother.account.email } }).paid);
  expect(latestTo(mother).subject).toBe('Su código de acceso a Reminis');
});

test('Stripe’s page and the practice checkout are in her language', async () => {
  const link = 'https://buy.stripe.test/self';
  const buyer = Object.assign(new Visitor(), { env: { ...env, STRIPE_LINK_SELF: link } });
  expect((await buyer.ok('GET', '/api/site', undefined, ES)).checkout.self).toBe(`${link}?locale=es`);
  expect((await buyer.ok('GET', '/api/site')).checkout.self).toBe(link);

  const page = await new Visitor().send('GET', '/api/dev/checkout?kind=gift', undefined, ES);
  expect(await page.text()).toContain('Plan Memorias, para regalar: 69 USD');
  const email = newAddress();
  await new Visitor().send('POST', '/api/dev/checkout', `kind=gift&prefilled_email=${email}`, ES);
  expect(latestTo({ email }).subject).toBe('Su código de regalo de Reminis');
});

test('news of her copies is in her language, though Stripe and the cron bring it', async () => {
  const { author, stripe, pay, wait } = await printShop();
  await settle(author, { locale: 'es' });
  const wanted = { ok: (method, path, body) => author.ok(method, path, body, ES) };
  expect(await placeOrder(wanted)).toMatchObject({ headline: 'Pendiente de pago' });
  expect(stripe.sessions).toMatchObject([{ locale: 'es' }]);
  await pay();
  await wait(2);
  expect(latestTo(author).subject).toBe('Recibimos su pedido');
  expect(languageOf(latestTo(author))).toBe('es');
});

test('one print order tells her in Spanish, and her steward and the operator in English', async () => {
  const [mother, operator] = [await newMother('legacy'), { email: newAddress() }];
  const steward = await newSteward(mother);
  steward.env = { ...env, SUPPORT_EMAIL: operator.email };
  await tell(mother, 'childhood', 'Teníamos gallinas detrás de la casa.');
  const { id: proofId } = await steward.book('GET', '/api/print/proof');
  const address = { name: 'Rosa', street: 'Calle Mayor 4', city: 'León', country: 'España', phone: '021 555' };
  await steward.ok('POST', steward.forHer('/api/print/order'), { ...address, proofId }, ES);
  expect([mother, steward, operator].map(latestTo).map(languageOf)).toEqual(['es', 'en', 'en']);
  expect(latestTo(mother).text).toContain('Clare, su persona de confianza');
  expect(latestTo(mother).text).toContain('un ejemplar de tapa dura y tres de tapa blanda');
  expect(latestTo(steward).text).toContain('We will send one hardback and three paperbacks to:');
});

test('support answers in the language that she wrote from, and gets its copy in English', async () => {
  const [email, operator] = [newAddress(), newAddress()];
  const writer = Object.assign(new Visitor(), { env: { ...env, SUPPORT_EMAIL: operator } });
  const ticket = { name: 'Rosa', email, phone: '555 0100', subject: 'Other', message: 'No encuentro mi libro.' };
  const { id } = await writer.ok('POST', '/api/support/ticket', ticket, ES);
  await new Operator().ok('POST', `/api/admin/tickets/${id}/reply`, { message: 'Está en Inicio.' });
  expect([...mailTo(email), ...mailTo(operator)].map(languageOf)).toEqual(['es', 'es', 'en']);
  expect(mailTo(email)[0].text).toContain(`Su referencia es ${id}.`);
});

test('a refusal has the same status, code and field in either language, and other words', async () => {
  const [author, visitor] = [await newAuthor('storyteller'), new Visitor()];
  for (const [who, method, path, body, code] of [
    [visitor, 'GET', '/api/family', undefined, 'signed_out'],
    [visitor, 'GET', '/api/gift/AAAA-AAAA', undefined, 'invalid_code'],
    [visitor, 'GET', '/api/certificate/none', undefined, 'invalid_link'],
    [visitor, 'POST', '/api/register', { ...author.account, accessCode: await newCode() }, 'email_taken'],
    [author, 'GET', '/api/print/proof', undefined, 'subscription_required'],
    [author, 'POST', '/api/user/upgrade', { code: await newCode('storyteller') }, 'already_done'],
    [author, 'POST', '/api/family/members', { name: 'Clare', email: newAddress() }, 'email_unconfirmed'],
  ]) {
    const { message, ...english } = await who.refused(method, path, body);
    expect(english.code).toBe(code);
    expect(await who.refused(method, path, body, ES)).toEqual({
      ...english,
      message: expect.not.stringContaining(message),
    });
  }
});
