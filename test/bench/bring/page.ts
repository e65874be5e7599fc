import { register } from '../site/authors.ts';

/** /bring, for a new author, with nothing in the browser's cache. */
export async function openBring(browser, site, prepare) {
  const [name, value] = (await register(site)).cookie.split('=');
  const page = await browser.newPage();
  await page.context().addCookies([{ name, value, url: site.address }]);
  await prepare?.(page);
  await page.goto(`${site.address}/bring`);
  await page.getByRole('button', { name: 'Choose Files' }).waitFor();
  await page.waitForLoadState('networkidle');
  return page;
}
