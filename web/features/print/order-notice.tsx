import type { ReactNode } from 'react';
import { addressLines, type OrderStatus, type PrintOrder } from '../../../schema/print';
import { Notice } from '../../ui/notice';

const NEWS: Record<OrderStatus, { title: string; text: string }> = {
  'needs-approval': {
    title: 'Please approve the book again',
    text: 'A story, photo or QR code in the proof you approved has been removed, so we will not print that proof.',
  },
  approved: {
    title: 'Your order is placed',
    text: 'We will print the proof you approved. To include later changes or correct the address, approve again below.',
  },
  printing: {
    title: 'Your books are being printed',
    text: 'For any change, or for more copies, please write to Support.',
  },
  shipped: { title: 'Your books are on their way', text: 'For more copies, please write to Support.' },
};

export function OrderNotice({ order: { status, address } }: { order: PrintOrder }): ReactNode {
  return (
    <Notice tone={status === 'needs-approval' ? 'problem' : 'success'} title={NEWS[status].title}>
      <p>{NEWS[status].text}</p>
      <p className="whitespace-pre-line">{addressLines(address).join('\n')}</p>
    </Notice>
  );
}
