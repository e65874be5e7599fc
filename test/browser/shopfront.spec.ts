import { expectAccessible } from './accessible';
import { button, call, expect, issueCode, newEmail, routeOnce, signUp, test } from './fixtures';

const main = (page) => page.getByRole('main');
const toast = (page) => page.getByRole('region', { name: 'Notifications' });
const link = (page, name) => main(page).getByRole('link', { name });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });

/** A failure is both announced and left on the page. */
async function expectProblem(page, ...words) {
  for (const place of [toast(page), main(page).getByRole('alert')]) {
    for (const text of words) await expect(place).toContainText(text);
  }
}

/** Shows the screens a deployment with other settings. */
async function deployWith(page, settings) {
  const site = await call(page, 'GET', '/site');
  await page.route('**/api/site', (route) => route.fulfill({ json: { ...site, ...settings } }));
}

test('the landing page leads to each way of starting, by keyboard too', async ({ page }) => {
  await page.goto('/#pricing');
  await expect(heading(page, 'Author')).toBeInViewport();
  const destinations = {
    'Start Your Story': '/start',
    'Begin Your Story': '/start',
    'Perfect Gift': '/start',
    'Give This Gift Today': '/start',
    'Log In': /^\/login/,
    'Contact Us': '/support',
    'Begin Your Legacy': '/purchase',
  };
  for (const [name, href] of Object.entries(destinations)) await expect(link(page, name)).toHaveAttribute('href', href);
  for (const name of ['How It Works', 'Features', 'Pricing', 'Gift']) {
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name }).press('Enter');
    await expect(page.locator(`#${name.toLowerCase().replaceAll(' ', '-')} h2`)).toBeInViewport();
  }
  await button(page, 'Who writes the book?').press('Enter');
  await expect(main(page)).toContainText('takes out the ums');
  await expect(main(page)).not.toContainText(/\bAI\b/, { useInnerText: true });
  await expect(main(page)).toContainText('An example of a gift note');
  await expectAccessible(page);

  await link(page, 'Start Your Story').press('Enter');
  await expect(heading(page, 'How Would You Like to Get Started?')).toBeFocused();
  await expectAccessible(page);
  for (const [name, href] of [
    ['For Myself', '/purchase'],
    ['As a Gift', '/gift'],
    ['Already Have a Gift Code?', '/redeem'],
  ]) {
    await page.keyboard.press('Tab');
    await expect(link(page, name)).toBeFocused();
    await expect(link(page, name)).toHaveAttribute('href', href);
  }
});

test('buying opens the checkout, and its outcome stays on the page', async ({ page }) => {
  const { checkout } = await call(page, 'GET', '/site');
  await page.goto('/purchase?success=true');
  const paid = 'Payment successful!Check your email for your access code to create your account.';
  await expect(toast(page)).toContainText(paid);
  await expectAccessible(page);
  await expect(toast(page)).toBeEmpty();
  await expect(main(page).getByRole('status')).toContainText(paid);

  await link(page, 'See the plans again').click();
  await expect(link(page, 'Begin Your Story')).toHaveAttribute('href', checkout.self);
  await expect(link(page, 'Begin Your Story')).toHaveAttribute('target', '_blank');
  await expect(main(page)).toContainText('No money is taken.');

  await page.goto('/purchase?canceled=true');
  await expectProblem(page, 'Payment canceled', 'You can complete your purchase anytime.');

  await page.goto('/gift');
  await expect(link(page, 'Give This Gift')).toHaveAttribute('href', checkout.gift);
  await expect(main(page)).toContainText('Most Gifted');
  await expect(link(page, 'Contact Us')).toHaveAttribute('href', '/support');
  await expectAccessible(page);
});

test('the pages say what this deployment does and does not have', async ({ page }) => {
  await page.goto('/terms');
  await expect(main(page).getByRole('heading', { level: 2 })).toHaveCount(7);
  await expect(main(page)).toContainText('Last updated: August 2025');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Privacy Policy' }).click();
  await expect(main(page)).toContainText('not sent to any AI provider');
  await expectAccessible(page);

  const testimonial = { quote: 'We read it <b>aloud</b>.', name: 'Łucja O’Brien' };
  await deployWith(page, {
    checkout: null,
    writer: 'model',
    aiProvider: 'OpenAI',
    testimonial,
    policyDate: 'May 2027',
  });
  await page.reload();
  await expect(main(page)).toContainText('Your answers are sent to OpenAI');
  await expect(main(page)).toContainText('Last updated: May 2027');
  for (const path of ['/gift', '/purchase']) {
    await page.goto(path);
    await expect(main(page)).toContainText('Buying is not set up');
    await expect(link(page, 'opens in a new tab')).toHaveCount(0);
  }
  await expect(main(page)).toContainText('AI-driven conversation');
  await expect(page.getByRole('figure')).toHaveText(`“${testimonial.quote}”${testimonial.name}`);
});

test('a gift code is checked, and carried on to registration', async ({ page, expectFailure }) => {
  expectFailure(/\/api\/gift\//);
  const code = await issueCode(page, 'author', 'gift');
  await page.goto('/redeem');
  const field = page.getByLabel('Gift Code');
  await field.fill('  ');
  await expect(button(page, 'Begin My Story')).toBeDisabled();

  await field.fill('not/a code?');
  await expect(field).toHaveValue('NOT/A CODE?');
  const refused = page.waitForResponse('**/api/gift/-');
  await field.press('Enter');
  await expectProblem(page, 'Invalid Gift Code', (await (await refused).json()).message);
  await expectAccessible(page);

  const held = Promise.withResolvers();
  await routeOnce(page, '**/api/gift/*', (route) => held.promise.then(() => route.abort()));
  await field.fill(code.toLowerCase().replaceAll('-', ' – '));
  await field.press('Enter');
  await expect(button(page, 'Validating Code...')).toBeDisabled();
  held.resolve();
  await expectProblem(page, 'Validation Failed', 'Failed to validate gift code. Please try again.');

  await field.press('Enter');
  await expect(page).toHaveURL((url) => url.searchParams.get('gift_code') === code.replaceAll('-', ' – '));
  await expect(page).toHaveURL(/\/register\?/);
});

test('the support form names what is missing and keeps a message that was not sent', async ({
  page,
  expectFailure,
}) => {
  expectFailure(/support\/ticket/);
  await page.goto('/support');
  await button(page, 'Send Message').click();
  await expect(main(page).getByRole('alert').getByRole('listitem')).toHaveText([
    'Please enter your name',
    'Please enter your email address',
    'Please enter your phone number',
    'Please choose a subject',
    'Please enter your message',
  ]);
  await expectAccessible(page);

  await button(page, 'Please enter your name').press('Enter');
  for (const words of ['李 O’Brien', newEmail(), '555 0100', 'Tech', 'The button is hiding.']) {
    await page.keyboard.type(words);
    await page.keyboard.press('Tab');
  }
  await routeOnce(page, '**/api/support/ticket', (route) => route.abort());
  await page.keyboard.press('Enter');
  await expectProblem(page, 'Submission Failed', 'Please try again or contact us directly.');

  const sent = page.waitForRequest('**/api/support/ticket');
  await button(page, 'Send Message').press('Enter');
  expect((await sent).postDataJSON()).toMatchObject({ subject: 'Technical issues', message: 'The button is hiding.' });
  for (const place of [toast(page), main(page)]) {
    await expect(place).toContainText("Ticket Submitted!We'll get back to you within 24 hours.");
  }
  await expect(link(page, 'Back to Home')).toHaveAttribute('href', '/');
});

test('an upgrade survives a failure and a pop-up blocker, and shows each plan', async ({ page, expectFailure }) => {
  expectFailure(/user\/upgrade/);
  await page.addInitScript(() => {
    window.open = () => null;
  });
  await signUp(page, 'storyteller');
  await page.goto('/upgrade');
  await routeOnce(page, '**/api/user/upgrade', (route) => route.abort());
  await button(page, 'Upgrade to Author for $69').press('Enter');
  await expectProblem(page, 'Upgrade Failed', 'There was an issue upgrading your account. Please try again.');

  await button(page, 'Upgrade to Author for $69').press('Enter');
  await expect(link(page, 'Open the Checkout')).toHaveAttribute('href', /client_reference_id=/);
  await expectAccessible(page);

  // The plan changes behind the page's back, as it does when she pays in the other tab.
  await call(page, 'POST', '/user/upgrade', { tier: 'author', code: await issueCode(page) });
  await expect(main(page).getByRole('status')).toContainText(/You're on Author!.*Legacy for \$149/);
  await expect(heading(page, 'Author')).toHaveCount(0);
  await expect(heading(page, 'Legacy')).toBeVisible();
  const printed = page.getByRole('row', { name: 'Hardback' }).getByRole('cell');
  await expect(printed).toHaveText(['Not included', 'Included']);

  await link(page, 'Add it to your account').click();
  await page.getByLabel('Gift Code').fill(await issueCode(page, 'legacy', 'gift'));
  await page.keyboard.press('Enter');
  await expect(main(page).getByRole('status')).toContainText("You're on Legacy!");
  await expect(main(page).getByRole('heading', { level: 2 })).toHaveCount(0);
});
