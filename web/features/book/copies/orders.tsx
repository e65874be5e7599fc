import type { ReactNode } from 'react';
import { m } from '#messages';
import { type CopyOrder, describeCopies, money, type Shop } from '../../../../schema/copies';
import { dayOf } from '../../../lib/figures';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button, OutwardLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Rows } from '../../family/section';
import { cancelOrder } from './api';

function factsOf({ id, copies, to, buyerName, price, orderedAt }: CopyOrder): string {
  const what = describeCopies(copies);
  const when = {
    day: dayOf(orderedAt),
    payer: price.total > 0 ? 'buyer' : 'plan',
    price: money(price.total, price.currency),
  };
  return [
    to ? m.copies_orders_copies_to({ copies: what, to }) : `${what}.`,
    buyerName ? m.copies_orders_ordered_by({ ...when, buyerName }) : m.copies_orders_ordered(when),
    m.copies_orders_reference({ id }),
  ].join(' ');
}

function Order({ order, practice }: { order: CopyOrder; practice: boolean }): ReactNode {
  const { id, headline, next, checkoutUrl, trackingUrls, mayCancel, status } = order;
  const ask = {
    title: m.copies_orders_cancel_this_order(),
    outcome: m.copies_orders_books_will_not(),
    keepLabel: m.copies_orders_keep_order(),
    confirmLabel: m.copies_orders_cancel_order(),
  };
  return (
    <li>
      <div aria-live="polite">
        <h3 className="text-lead">{headline}</h3>
        <p className="max-w-prose">{next}</p>
      </div>
      <p className="max-w-prose text-small text-faded wrap-anywhere">{factsOf(order)}</p>
      <Actions className="empty:hidden">
        {checkoutUrl && (
          <Button look="primary" size="small" onPress={() => location.assign(checkoutUrl)}>
            {m.copies_orders_pay_now()}
          </Button>
        )}
        {trackingUrls.map((url) => (
          <OutwardLink key={url} href={url} size="small">
            {m.copies_orders_follow_parcel()}
          </OutwardLink>
        ))}
        {mayCancel && (
          <ActionButton act={() => cancelOrder(id)} ask={ask} failure={m.copies_orders_we_could_not()}>
            {m.copies_orders_cancel_this_order_2()}
          </ActionButton>
        )}
        {practice && (status === 'placed' || status === 'printing') && (
          <Button size="small" onPress={() => location.assign(`/api/dev/copies/${id}/printer`)}>
            {m.copies_orders_open_practice_printer()}
          </Button>
        )}
      </Actions>
    </li>
  );
}

export function Orders({ shop: { orders, practice } }: { shop: Shop }): ReactNode {
  if (orders.length === 0) return null;
  return (
    <Card className="space-y-5">
      <h2 data-orders tabIndex={-1} className="scroll-mt-4 text-heading">
        {m.copies_orders_orders()}
      </h2>
      <Rows>
        {orders.map((order) => (
          <Order key={order.id} order={order} practice={practice} />
        ))}
      </Rows>
    </Card>
  );
}
