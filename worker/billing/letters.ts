import { type GiftWording, redeemPath } from '../../schema/billing';
import type { Block, Letter } from '../../schema/letter';

const THANKS = 'Thank you for choosing Reminis.';
const ONCE = 'The code can be used once and does not expire.';

function begin(code: string): Block {
  return { button: 'Begin your story', path: redeemPath(code) };
}

function prepare(token: string): Block {
  return { button: 'Prepare your gift', path: `/certificate?token=${token}` };
}

/** With a certificate's token it offers both uses, for a site whose one Payment Link cannot tell which she meant. */
export function accessLetter(code: string, token?: string): Letter {
  const asGift = 'Is it for someone else? Leave the code unused, and print a certificate or have us email it to them.';
  return {
    subject: 'Your Reminis access code',
    blocks: [
      `${THANKS} Here is your access code:`,
      { code },
      begin(code),
      `${ONCE} If you already have an account, log in and enter it on the Upgrade page.`,
      ...(token ? [asGift, prepare(token)] : []),
    ],
  };
}

export function giftBuyerLetter(code: string, token: string): Letter {
  return {
    subject: 'Your Reminis gift code',
    blocks: [
      `${THANKS} Here is the code for your gift:`,
      { code },
      'Add a message, then print a certificate or have us email it on the day you choose.',
      prepare(token),
      `${ONCE} Keep this email: the same link shows you when your gift has been redeemed.`,
    ],
  };
}

export function upgradeLetter(): Letter {
  return {
    subject: 'Your Reminis Author plan is ready',
    blocks: [
      `${THANKS} The account you paid for is now on the Author plan. There is no code to enter.`,
      { button: 'Continue your story', path: '/' },
    ],
  };
}

export function unaddressedLetter(orderId: string, letter: Letter): Letter {
  const why = `Checkout ${orderId} was paid but gave no usable email address. Please pass this on to its buyer.`;
  return { subject: 'A paid order has no email address', blocks: [why, ...letter.blocks] };
}

export function giftLetter(code: string, { toName, fromName, message }: GiftWording, address: string): Letter {
  const giver = fromName || 'Someone';
  return {
    subject: `${giver} has sent you a gift: your life story, as a book`,
    blocks: [
      toName ? `Dear ${toName},` : 'Hello,',
      `${giver} would love to hear your life story, and has given you Reminis.`,
      ...(message ? [{ quote: message }] : []),
      'We ask one question at a time. You answer by speaking or typing, and your answers become a book. It is already paid for.',
      // So that she need not type her address. After the #, it reaches no log.
      { button: 'Begin your story', path: `${redeemPath(code)}#${new URLSearchParams({ to: address })}` },
      'If you are asked for a code, this is yours:',
      { code },
    ],
  };
}
