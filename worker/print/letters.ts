import { m } from '#messages';
import { baseLocale } from '#messages/runtime';
import { fullName, type Person } from '../../schema/accounts';
import { addressLines, type PrintOrder } from '../../schema/print';
import { queueMailIn } from '../mail/outbox';
import type { Statement } from '../platform/database';
import type { Services } from '../platform/services';

export type News = 'approved' | 'withdrawn' | 'interrupted' | 'shipped';

const TO_AUTHOR: Record<News, Record<'subject' | 'text', () => string>> = {
  approved: { subject: m.mail_print_approved_subject, text: m.mail_print_approved_body },
  withdrawn: {
    subject: m.mail_print_again_subject,
    text: m.mail_print_withdrawn_body,
  },
  interrupted: {
    subject: m.mail_print_again_subject,
    text: m.mail_print_interrupted_body,
  },
  shipped: { subject: m.mail_print_shipped_subject, text: m.mail_print_shipped_body },
};

const TO_OPERATOR: Partial<Record<News, string>> = {
  approved: 'Ready to print. It replaces any earlier proof for this order.',
  withdrawn: 'Do not print: the proof was withdrawn and needs her approval again.',
  interrupted:
    'Stop the printer if you can: the proof was withdrawn and needs her approval again. If the books have already gone out, mark the order shipped.',
};

type Reader = Pick<Person, 'id' | 'email' | 'firstName' | 'lastName' | 'locale'>;

/** Tells the author and a steward who ordered what has become of it, and the operator too if there is something to do. */
export function orderLetters(
  services: Services,
  author: Reader,
  steward: Reader | null,
  order: PrintOrder,
  news: News,
): Statement[] {
  const { subject, text } = TO_AUTHOR[news];
  const address = { quote: addressLines(order.address).join('\n') };
  const about = { personId: author.id, kind: `print-${news}` };
  const tell = ({ email: to, locale }: Reader, who: () => string, path: `/${string}`): Statement =>
    queueMailIn(services, locale, () => ({
      ...about,
      to,
      subject: subject(),
      blocks: [
        who(),
        text(),
        address,
        m.mail_print_reference({ id: order.id }),
        { button: m.mail_order_button(), path },
      ],
    }));
  const theirs = [
    tell(
      author,
      () => (steward ? m.mail_print_by_steward({ fullName: fullName(steward) }) : m.mail_print_by_you()),
      '/print',
    ),
    ...(steward
      ? [tell(steward, () => m.mail_print_for_her({ fullName: fullName(author) }), `/steward/${author.id}?view=print`)]
      : []),
  ];
  const [to, task] = [services.config.SUPPORT_EMAIL, TO_OPERATOR[news]];
  if (!to || !task) return theirs;
  const blocks = [task, `Order: ${order.id}\nProof: ${order.proofId}`, address];
  return [
    ...theirs,
    queueMailIn(services, baseLocale, () => ({
      ...about,
      to,
      replyTo: author.email,
      subject: `Print order ${order.id} ${news}`,
      blocks,
    })),
  ];
}
