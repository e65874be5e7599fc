import { m } from '#messages';
import { type GiftWording, openPath, redeemPath } from '../../schema/billing';
import type { Block, Letter } from '../../schema/letter';

function begin(code: string): Block {
  return { button: m.mail_begin_button(), path: redeemPath(code) };
}

function prepare(token: string): Block {
  return { button: m.mail_prepare_button(), path: `/certificate?token=${token}` };
}

/** With a certificate's token it offers both uses, for a site whose one Payment Link cannot tell which she meant. */
export function accessLetter(code: string, token?: string): Letter {
  return {
    subject: m.mail_access_subject(),
    blocks: [
      m.mail_access_body(),
      { code },
      begin(code),
      m.mail_access_once(),
      ...(token ? [m.mail_access_as_gift(), prepare(token)] : []),
    ],
  };
}

export function giftBuyerLetter(code: string, token: string): Letter {
  return {
    subject: m.mail_gift_bought_subject(),
    blocks: [m.mail_gift_bought_body(), { code }, m.mail_gift_bought_next(), prepare(token), m.mail_gift_bought_once()],
  };
}

export function upgradeLetter(): Letter {
  return {
    subject: m.mail_upgrade_subject(),
    blocks: [m.mail_upgrade_body(), { button: m.mail_upgrade_button(), path: '/' }],
  };
}

export function unaddressedLetter(orderId: string, letter: Letter): Letter {
  const why = `Checkout ${orderId} was paid but gave no usable email address. Please pass this on to its buyer.`;
  return { subject: 'A paid order has no email address', blocks: [why, ...letter.blocks] };
}

/** `key` proves her address, and `to` only spares her typing it. They stand after the #, and so reach no log. */
export function giftLetter(
  code: string,
  { toName, fromName, message }: GiftWording,
  { key, to }: { key?: string; to?: string },
  giverEmail?: string | null,
): Letter {
  const beside = new URLSearchParams({ ...(key && { key }), ...(to && { to }) });
  const giver = fromName || m.mail_gift_someone();
  return {
    subject: m.mail_gift_subject({ giver }),
    blocks: [
      toName ? m.mail_gift_dear({ toName }) : m.mail_gift_hello(),
      m.mail_gift_body({ giver }),
      ...(message ? [{ quote: message }] : []),
      m.mail_gift_how(),
      { button: m.mail_begin_button(), path: `${openPath(code)}#${beside}` },
      ...(key ? [m.mail_gift_keep_it()] : []),
      m.mail_gift_code(),
      { code },
      ...(giverEmail ? [m.mail_gift_thank({ giverEmail })] : []),
    ],
  };
}
