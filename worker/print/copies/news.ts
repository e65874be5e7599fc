// What the buyer is told of an order, on the page and by mail, and what an operator is told to do.

import { m } from '#messages';
import { baseLocale } from '#messages/runtime';
import { deliveryLines, describeCopies, HOURS_TO_CANCEL, isOpen, money } from '../../../schema/copies';
import { localeOf } from '../../../schema/locales';
import { queueMail, queueMailIn } from '../../mail/outbox';
import type { Statement } from '../../platform/database';
import { inLocale } from '../../platform/locale';
import type { Services } from '../../platform/services';
import { type CopyRow, copiesIn, type Ending } from './rows';

export interface News {
  /** Each kind is mailed once. */
  kind: string;
  headline: string;
  next: string;
}

const ENDINGS: Record<Ending, () => string> = {
  asked: m.copy_ended_asked,
  unpaid: m.copy_ended_unpaid,
  withdrawn: m.copy_ended_withdrawn,
  reversed: m.copy_ended_reversed,
  operator: m.copy_ended_operator,
  printer: m.copy_ended_printer,
  files: m.copy_ended_files,
  refused: m.copy_ended_refused,
  outage: m.copy_ended_outage,
};

const ADVICE: Record<NonNullable<CopyRow['trouble']>, string> = {
  printer:
    'Lulu has not been answering, or is slow with the files. Check LULU_CLIENT_KEY, LULU_CLIENT_SECRET and Lulu’s status. The order is retried by itself.',
  'printer-unpaid':
    'Lulu has not been paid. Put a card on file there, or pay this job. In a week it is cancelled and refunded.',
  payments:
    'Stripe has not been answering, or refuses. Check STRIPE_SECRET_KEY and your balance. A refund is retried by itself.',
};

export const owesRefund = ({ status, paymentIntent, refundedAt }: CopyRow): boolean =>
  (status === 'cancelled' || status === 'failed') && paymentIntent !== null && !refundedAt;

/** A moment's trouble is not worth a letter. */
const isLate = ({ told }: CopyRow): boolean => told.includes('late');

function aboutMoney(order: CopyRow): string {
  const paid = money(order.price.total, order.price.currency);
  if (!order.paymentIntent) return m.copy_news_not_charged();
  if (order.ending === 'reversed') return '';
  return owesRefund(order) ? m.copy_news_refund_owed({ paid }) : m.copy_news_refunded({ paid });
}

export function newsOf(order: CopyRow): News {
  const { status, ending, trouble } = order;
  if (status === 'cancelled' || status === 'failed') {
    const headline = status === 'failed' ? m.copy_news_failed() : m.copy_news_cancelled();
    const kind = order.paymentIntent ? 'ended-paid' : 'ended';
    return { kind, headline, next: `${ENDINGS[ending ?? 'printer']()} ${aboutMoney(order)}`.trim() };
  }
  if (status === 'shipped') return { kind: status, headline: m.copy_news_shipped(), next: m.copy_news_shipped_next() };
  if (status === 'printing') {
    const next = ending ? m.copy_news_too_late_next() : m.copy_news_printing_next();
    return { kind: ending ? 'too-late' : status, headline: m.copy_news_printing(), next };
  }
  if (ending)
    return {
      kind: 'stopping',
      headline: m.copy_news_stopping(),
      next: m.copy_news_stopping_next(),
    };
  if (status === 'unpaid') return { kind: status, headline: m.copy_news_unpaid(), next: m.copy_news_unpaid_next() };
  if (trouble && isLate(order)) {
    const next = m.copy_news_late_next();
    return { kind: 'late', headline: m.copy_news_late(), next };
  }
  const next = m.copy_news_ordered_next({ hoursToCancel: HOURS_TO_CANCEL });
  return { kind: 'ordered', headline: m.copy_news_ordered(), next };
}

export function adviceOn(order: CopyRow): string | null {
  const { status, ending, trouble, detail } = order;
  if (trouble && (isOpen(status) || owesRefund(order))) return ADVICE[trouble];
  if (status === 'printing' && ending)
    return 'It was to be stopped, but production had begun. Ask Lulu to stop it if they can.';
  if (status !== 'failed') return null;
  const cause = detail ?? inLocale(baseLocale, ENDINGS[ending ?? 'printer']);
  return `It failed, and any payment is refunded. Put the cause right, and tell the buyer when to order again. ${cause}`;
}

export function pathOf({ authorId, buyerId }: Pick<CopyRow, 'authorId' | 'buyerId'>): `/${string}` {
  return authorId === buyerId ? '/print' : `/family/${authorId}/copies`;
}

function buyersLetter(services: Services, order: CopyRow): Statement[] {
  const { kind, headline, next } = newsOf(order);
  const { id, buyerEmail: to, address, trackingUrls, authorId, buyerId } = order;
  const isWorthTelling =
    !['unpaid', 'stopping', 'printing'].includes(kind) && (kind !== 'ended' || order.told.includes('ordered'));
  if (!to || !isWorthTelling) return [];
  const blocks = [
    next,
    ...(trackingUrls?.length ? [m.mail_copies_tracking({ trackingUrls: trackingUrls.join('\n') })] : []),
    m.mail_copies_order({ id, copies: describeCopies(copiesIn(order)) }),
    ...(address ? [{ quote: deliveryLines(address).join('\n') }] : []),
    ...(authorId && buyerId ? [{ button: m.mail_order_button(), path: `/login?next=${pathOf(order)}` as const }] : []),
  ];
  return [queueMail(services, { to, personId: buyerId, kind: `copies-${kind}`, subject: headline, blocks })];
}

/** The letters that an order's new state calls for, and its `told` with those. */
export function lettersOn(
  services: Services,
  changed: CopyRow,
  late: boolean,
): { told: string[]; letters: Statement[] } {
  const order = late && !isLate(changed) ? { ...changed, told: [...changed.told, 'late'] } : changed;
  const [news, advice, to] = [newsOf(order), adviceOn(order), services.config.SUPPORT_EMAIL];
  const task = `operator-${order.trouble ?? order.status}`;
  const tellsOperator = to && advice && (late || !order.trouble) && !order.told.includes(task);
  const subject = `Order ${order.id} for printed copies needs you`;
  return {
    told: [...new Set([...order.told, news.kind, ...(tellsOperator ? [task] : [])])],
    letters: [
      ...(changed.told.includes(news.kind)
        ? []
        : inLocale(localeOf(order.locale), () => buyersLetter(services, order))),
      ...(tellsOperator
        ? [queueMailIn(services, baseLocale, () => ({ to, kind: 'copies-operator', subject, blocks: [advice] }))]
        : []),
    ],
  };
}
