import { fullName, type Person } from '../../schema/accounts';
import { addressLines, COPIES, type PrintOrder } from '../../schema/print';
import { queueMail } from '../mail/outbox';
import type { Statement } from '../platform/database';
import type { Services } from '../platform/services';

export type News = 'approved' | 'withdrawn' | 'interrupted' | 'shipped';

const TO_AUTHOR: Record<News, { subject: string; text: string }> = {
  approved: { subject: 'We have your print order', text: `The proof is approved. We will send ${COPIES} to:` },
  withdrawn: {
    subject: 'Please approve the book again',
    text: 'Something in the approved proof has been taken out of the book, so we will not print that proof. Once you approve a new one, your books will go to:',
  },
  interrupted: {
    subject: 'Please approve the book again',
    text: 'Something in the approved proof has been taken out of the book. That proof was already at the printer, so we will try to stop it. Once you approve a new one, your books will go to:',
  },
  shipped: { subject: 'Your books are on their way', text: 'Your printed books have been sent to:' },
};

const TO_OPERATOR: Partial<Record<News, string>> = {
  approved: 'Ready to print. It replaces any earlier proof for this order.',
  withdrawn: 'Do not print: the proof was withdrawn and needs her approval again.',
  interrupted:
    'Stop the printer if you can: the proof was withdrawn and needs her approval again. If the books have already gone out, mark the order shipped.',
};

type Reader = Pick<Person, 'id' | 'email' | 'firstName' | 'lastName'>;

/** Tells the author and a steward who ordered what has become of it, and the operator too if there is something to do. */
export function orderLetters(
  services: Services,
  author: Reader,
  steward: Reader | undefined,
  order: PrintOrder,
  news: News,
): Statement[] {
  const { subject, text } = TO_AUTHOR[news];
  const address = { quote: addressLines(order.address).join('\n') };
  const about = { personId: author.id, kind: `print-${news}` };
  const tell = ({ email: to }: Reader, who: string, path: `/${string}`): Statement =>
    queueMail(services, {
      ...about,
      to,
      subject,
      blocks: [who, text, address, `The order’s reference is ${order.id}.`, { button: 'See the Order', path }],
    });
  const theirs = [
    tell(
      author,
      steward ? `${fullName(steward)}, your steward, ordered your printed books.` : 'You ordered your printed books.',
      '/print',
    ),
    ...(steward
      ? [tell(steward, `You ordered ${fullName(author)}’s printed books.`, `/steward/${author.id}?view=print`)]
      : []),
  ];
  const [to, task] = [services.config.SUPPORT_EMAIL, TO_OPERATOR[news]];
  if (!to || !task) return theirs;
  const blocks = [task, `Order: ${order.id}\nProof: ${order.proofId}`, address];
  return [
    ...theirs,
    queueMail(services, { ...about, to, replyTo: author.email, subject: `Print order ${order.id} ${news}`, blocks }),
  ];
}
