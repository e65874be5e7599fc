import type { ReactNode } from 'react';
import { m } from '#messages';
import { addressLines, type OrderState, type OrderStatus, type PrintOrder } from '../../../../schema/print';
import { ActionButton } from '../../../ui/action-button';
import { Actions } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { downloadProof } from './api';

const NEWS: Record<OrderStatus, { title: string; text: string }> = {
  'needs-approval': {
    title: m.order_notice_approve_book_again(),
    text: m.order_notice_something_in_approved(),
  },
  approved: {
    title: m.print_your_order_is_placed(),
    text: m.order_notice_we_will_print(),
  },
  printing: {
    title: m.order_notice_your_books_are(),
    text: m.order_notice_for_any_change(),
  },
  shipped: { title: m.order_notice_your_books_are_on(), text: m.order_notice_for_more_copies() },
};

interface OrderNoticeProps extends Pick<OrderState, 'frozen'> {
  order: PrintOrder;
  /** Whether the book now differs from the proof that she approved. */
  changed: boolean;
}

export function OrderNotice({ order, frozen, changed }: OrderNoticeProps): ReactNode {
  const { status, address, proofId, interrupted } = order;
  const stopped = status === 'needs-approval';
  return (
    <Notice tone={stopped ? 'problem' : 'success'} title={NEWS[status].title}>
      <p>{NEWS[status].text}</p>
      {stopped && interrupted && <p>{m.order_notice_it_was_already()}</p>}
      <p className="whitespace-pre-line">{addressLines(address).join('\n')}</p>
      <p>{m.order_notice_reference({ id: order.id })}</p>
      {!stopped && changed && <p className="font-semibold">{m.order_notice_book_has_changed()}</p>}
      {changed && frozen && (
        <Actions>
          {frozen.volumes.map(({ number }) => (
            <ActionButton key={number} act={() => downloadProof(proofId, number, 'interior')}>
              {frozen.volumes.length > 1
                ? m.order_notice_download_approved_volume({ number })
                : m.order_notice_download_approved_proof()}
            </ActionButton>
          ))}
        </Actions>
      )}
    </Notice>
  );
}
