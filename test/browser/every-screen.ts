// A family with something on every screen, and a walk through them all. It presses nothing by name, so it serves any language.
import { randomUUID } from 'node:crypto';
import { STAGE_IDS } from '../../schema/stages';
import { call, expect, issueCode, mailTo, newEmail, PASSWORD } from './fixtures';

export const TYPED = {
  author: { firstName: 'Rosario', lastName: 'Peña' },
  relative: 'Inés',
  story:
    'Vivíamos junto al puerto de Veracruz en 1948. Mi tía Lupe criaba gallinas detrás de la casa, y cada mañana yo llevaba los huevos a la tienda dentro de mi sombrero.',
  note: '¡Qué bonito recuerdo!',
  question: '¿Cómo conociste a papá?',
  recollection: 'Mamá cantaba mientras cocinaba.',
};

const VISITORS = `/ /start /purchase /gift /redeem /open /register /login /forgot-password /support /terms /privacy
  /reset-password?token=x /confirm-email?token=x /sign-in?token=x /join?token=x /listen /certificate?token=x`;
const AUTHORS = `/ /responses /chapters /preview /names /print /family /bring /phone /practice-phone /talk /short
  /profile /upgrade /nowhere`;
const RELATIVES = '/ /family/ID /family/ID/copies /help/ID /help/ID/bring /help/ID/phone /steward/ID';

const tokenIn = ({ link }) => new URL(link).searchParams.get('token');

async function makeFamily(mother, daughter) {
  const details = { ...TYPED.author, email: newEmail(), password: PASSWORD };
  const author = await call(mother, 'POST', '/register', { ...details, accessCode: await issueCode(mother, 'legacy') });
  await call(mother, 'POST', '/email/confirm', { token: tokenIn(await mailTo(mother, author.email)) });
  await call(mother, 'PATCH', '/user/settings', {
    language: 'es-MX',
    locale: author.locale,
    dateOfBirth: '1941-03-14',
  });
  for (const stageId of STAGE_IDS.slice(0, 2)) {
    const [{ id }] = await call(mother, 'GET', `/life-stages/${stageId}/questions`);
    await call(mother, 'POST', '/responses', { questionId: id, originalTranscript: TYPED.story });
  }
  await call(mother, 'POST', '/responses', { stageId: 'childhood', originalTranscript: TYPED.story });
  await call(mother, 'PUT', '/listening');
  await call(mother, 'PUT', '/translations/language', { language: 'en' });

  const email = newEmail();
  await call(mother, 'POST', '/family/members', { name: TYPED.relative, email });
  await call(daughter, 'POST', `/invitations/${tokenIn(await mailTo(mother, email))}`, { mine: true });
  const [{ id: memberId }] = (await call(mother, 'GET', '/family')).members;
  await call(mother, 'PUT', `/family/members/${memberId}/helper`, { helper: true });
  await call(mother, 'PUT', `/family/members/${memberId}/ordering`, { mayOrder: true });
  await call(mother, 'PUT', '/family/steward', { memberId });
  const [{ id: storyId }] = await call(mother, 'GET', '/user/responses');
  await call(mother, 'PATCH', `/responses/${storyId}/visibility`, { visibility: 'family' });
  const circle = `/circles/${author.id}`;
  await call(daughter, 'POST', `${circle}/stories/${storyId}/notes`, { text: TYPED.note });
  await call(daughter, 'POST', `${circle}/questions`, { question: TYPED.question });
  await call(daughter, 'POST', `${circle}/spellings`, { written: 'Lupe', suggested: 'Lupita' });
  await expect(
    await daughter.request.post(`/api${circle}/voices`, { multipart: { text: TYPED.recollection } }),
  ).toBeOK();
  return author;
}

/** Until nothing more is being fetched. */
export async function settled(page) {
  await page.getByRole('heading', { level: 1 }).first().waitFor({ state: 'attached' });
  await page.waitForLoadState('networkidle');
}

/** Calls `look` with each screen open at 320 pixels, as `who` sees it: a visitor, an author, or her relative. */
export async function visitScreens(browser, baseURL, locale, who, look) {
  const open = async () => {
    const extraHTTPHeaders = { 'cf-connecting-ip': `client-${randomUUID()}`, 'accept-language': locale };
    const context = await browser.newContext({
      baseURL,
      locale,
      extraHTTPHeaders,
      viewport: { width: 320, height: 720 },
    });
    return context.newPage();
  };
  const [mother, daughter] = [await open(), await open()];
  const author = who === 'visitor' ? null : await makeFamily(mother, daughter);
  const page = who === 'relative' ? daughter : mother;
  for (const path of { visitor: VISITORS, author: AUTHORS, relative: RELATIVES }[who].split(/\s+/)) {
    await page.goto(path.replace('ID', author?.id));
    await settled(page);
    await look(page, path);
  }
  await Promise.all([mother, daughter].map((one) => one.context().close()));
}

/** Runs in the page. All that can be read or heard there, folded away or not, a piece to a line. */
export function wordsOnPage() {
  const pieces = [document.title];
  for (const element of document.body.querySelectorAll(':not(script, style, noscript)')) {
    // The picker names each language in its own.
    if (element.matches('button[lang]')) continue;
    // Only the lists of countries and of time zones' cities are this long, and many places have English names.
    if (element.matches('option') && element.closest('select')?.length > 100) continue;
    for (const name of ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder'])
      pieces.push(element.getAttribute(name));
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) pieces.push(node.data);
  }
  return pieces.filter((piece) => piece?.trim());
}
