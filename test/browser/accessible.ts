import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';

const RULE_SETS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const SIZES = [
  { width: 320, text: 16 },
  { width: 320, text: 32 },
  { width: 1280, text: 32 },
];

/** Runs in the page. Lists what sticks out sideways, is set too small, is too small to press, or touches the next button. */
export function layoutFaults() {
  const scope = document.querySelector('dialog[open]') ?? document.body;
  const faults = [];
  const isOutlined = (one) => {
    const { borderLeftWidth, borderLeftColor } = getComputedStyle(one);
    return one.matches('button, a') && borderLeftWidth !== '0px' && borderLeftColor !== 'rgba(0, 0, 0, 0)';
  };
  const gapBetween = (a, b) => Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom);
  for (const element of scope.querySelectorAll('*')) {
    const box = element.getBoundingClientRect();
    if (box.width <= 1 || element.closest('[aria-hidden=true]')) continue;
    const name = `<${element.localName}> ${element.textContent.slice(0, 40)}`;
    if (box.left < -1 || box.right > document.documentElement.clientWidth + 1) faults.push(`sticks out: ${name}`);
    if (Number.parseFloat(getComputedStyle(element).fontSize) < 16) faults.push(`small type: ${name}`);
    const pressed = element.matches('button, a, textarea, select, input:not([type=radio], [type=checkbox])');
    if (pressed && Math.min(box.width, box.height) < 47.5) faults.push(`small target: ${name}`);
    const next = element.nextElementSibling;
    if (next && [element, next].every(isOutlined) && gapBetween(box, next.getBoundingClientRect()) < 4)
      faults.push(`touches the next button: ${name}`);
  }
  return faults;
}

/** Holds the screen as it stands to axe, with 7:1 contrast, and to the layout rules at 320 px and at 200% text. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ runOnly: RULE_SETS, rules: { 'color-contrast-enhanced': { enabled: true } } })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);

  const viewport = page.viewportSize();
  const browser = await page.context().newCDPSession(page);
  // The browser's own text size setting, which media queries follow too.
  const setText = (standard) => browser.send('Page.setFontSizes', { fontSizes: { standard } });
  for (const { width, text } of SIZES) {
    await page.setViewportSize({ width, height: 720 });
    await setText(text);
    await expect(page.locator('html')).toHaveCSS('font-size', `${text}px`);
    expect(await page.evaluate(layoutFaults), `${width} px wide with ${text} px text`).toEqual([]);
  }
  await setText(16);
  await page.setViewportSize(viewport);
}
