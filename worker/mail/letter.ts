import { html } from 'hono/html';
import { m } from '#messages';
import { baseLocale, getLocale } from '#messages/runtime';
import type { Block, QueuedLetter, SitePath } from '../../schema/letter';
import { LOCALE_PARAMETER } from '../../schema/site';
import { inLocale } from '../platform/locale';

export interface Message {
  subject: string;
  text: string;
  html: string;
  headers: Record<string, string>;
}

const SERIF = 'font-family:Georgia,serif';
const STYLES = {
  body: `margin:0;padding:24px 12px;background:#f7f1e5;color:#2b1d16;${SERIF};font-size:20px;line-height:1.5`,
  sheet: 'max-width:560px;margin:0 auto;padding:28px;background:#fffdf7;border-top:4px solid #762129',
  brand: 'margin:0 0 24px;font-size:26px;color:#762129',
  quote: 'margin:24px 0;padding:4px 0 4px 20px;border-left:4px solid #b98a3c;font-size:24px',
  code: 'margin:24px 0;padding:16px;background:#f7f1e5;text-align:center;font:bold 24px monospace',
  button:
    'display:inline-block;padding:18px 28px;border-radius:12px;background:#762129;color:#fffdf7;font:bold 20px Arial,sans-serif;text-decoration:none',
  foot: 'margin:32px 0 0;font-size:16px',
};

/** The page opens in the letter's language. An English one leaves that to her browser. */
function linkTo(site: string, path: SitePath): string {
  if (getLocale() === baseLocale) return site + path;
  const address = new URL(site + path);
  address.search += `${address.search && '&'}${LOCALE_PARAMETER}=${getLocale()}`;
  return address.href;
}

function blockText(block: Block, site: string): string {
  if (typeof block === 'string') return block;
  if ('quote' in block) return block.quote.replace(/^/gm, '> ');
  return 'code' in block ? block.code : `${block.button}:\n${linkTo(site, block.path)}`;
}

function lines(text: string): unknown[] {
  return text.split('\n').map((line, index) => (index === 0 ? line : html`<br>${line}`));
}

function blockHtml(block: Block, site: string): unknown {
  if (typeof block === 'string') return html`<p>${lines(block)}</p>`;
  if ('quote' in block) return html`<blockquote style="${STYLES.quote}">${lines(block.quote)}</blockquote>`;
  if ('code' in block) return html`<p style="${STYLES.code}">${block.code}</p>`;
  return html`<p><a href="${linkTo(site, block.path)}" style="${STYLES.button}">${block.button}</a></p>`;
}

/** The `html` tag escapes all that is put into it, and a subject is made one line, so users' text stays text. */
async function render({ blocks, unsubscribeToken, ...letter }: QueuedLetter, site: string): Promise<Message> {
  const subject = letter.subject.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  const stop = unsubscribeToken && linkTo(site, `/unsubscribe?token=${unsubscribeToken}`);
  const page = await html`<!doctype html>
<html lang="${getLocale()}">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${subject}</title></head>
<body style="${STYLES.body}"><div style="${STYLES.sheet}">
<p style="${STYLES.brand}">Reminis</p>
${blocks.map((block) => blockHtml(block, site))}
${stop && html`<p style="${STYLES.foot}"><a href="${stop}" style="color:#762129">${m.mail_stop()}</a></p>`}
</div></body>
</html>`;
  return {
    subject,
    text: [...blocks.map((block) => blockText(block, site)), ...(stop ? [`${m.mail_stop()}:\n${stop}`] : [])].join(
      '\n\n',
    ),
    html: page.toString(),
    // RFC 8058: the mail program posts to this address when she presses its own Unsubscribe button.
    headers: stop
      ? {
          'List-Unsubscribe': `<${site}/api/unsubscribe/${unsubscribeToken}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }
      : {},
  };
}

/** In the language that it was written in, whoever's request it is that sends it. */
export function renderLetter(letter: QueuedLetter, site: string): Promise<Message> {
  return inLocale(letter.locale ?? baseLocale, () => render(letter, site));
}
