import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import {
  addressLines,
  COPIES,
  ORDER_STATUSES,
  type OrderStatus,
  PRINT_FILES,
  type PrintFile,
} from '../../../schema/print';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Actions } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { required } from '../../ui/use-form';
import { advancePrintOrder, downloadPrintFile, type ListedPrintOrder, printOrdersQuery } from './api';
import { counted } from './counted';
import { FormButton } from './form-button';
import { RecordCard, RecordList, when } from './records';

const STATUSES: Record<OrderStatus, string> = {
  'needs-approval': 'Waiting for the author',
  approved: 'Ready to print',
  printing: 'Printing',
  shipped: 'Shipped',
};

const FILES: Record<PrintFile, string> = {
  interior: 'Pages',
  paperback: 'Paperback Cover',
  hardback: 'Hardback Cover',
};

const MEASURES = ['width', 'height', 'spine'] as const;

function VolumeFiles({ orderId, volume, pages }: { orderId: string; volume: number; pages: number }): ReactNode {
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-fine text-faded">
        Download volume {volume} ({counted(pages, 'page')})
      </legend>
      <Actions>
        {PRINT_FILES.map((file) => (
          <ActionButton key={file} act={() => downloadPrintFile(orderId, volume, file)} done="File downloaded">
            {FILES[file]}
          </ActionButton>
        ))}
        <FormButton
          label="Cover at Another Size"
          title="Cover at the printer’s size"
          submitLabel="Download Cover"
          done="File downloaded"
          fields={['binding', ...MEASURES]}
          check={(values) => MEASURES.map((name) => required(name, values[name], `the ${name}`))}
          submit={({ binding, ...size }) =>
            downloadPrintFile(orderId, volume, binding === 'hardback' ? binding : 'paperback', size)
          }
        >
          {(field) => (
            <>
              <p>Copy these from the printer’s template for {counted(pages, 'page')}, with its bleed or wrap.</p>
              <Select
                {...field('binding')}
                label="Binding"
                options={[
                  { value: 'paperback', label: 'Paperback' },
                  { value: 'hardback', label: 'Hardback' },
                ]}
              />
              <TextField {...field('width')} label="Sheet width in inches" inputMode="decimal" />
              <TextField {...field('height')} label="Sheet height in inches" inputMode="decimal" />
              <TextField {...field('spine')} label="Spine in inches" inputMode="decimal" />
            </>
          )}
        </FormButton>
      </Actions>
    </fieldset>
  );
}

const NEXT_STEPS = {
  approved: {
    status: 'printing',
    label: 'Mark as Printing',
    outcome:
      'The author can no longer change the address. If she takes something out of the book, you are told to stop.',
  },
  printing: {
    status: 'shipped',
    label: 'Mark as Shipped',
    outcome: 'The author is told that the books are on their way.',
  },
} as const;

function NextStep({ order }: { order: ListedPrintOrder }): ReactNode {
  // An interrupted order may have gone out before the printer could be stopped.
  const from = order.status === 'needs-approval' && order.interrupted ? 'printing' : order.status;
  if (from !== 'approved' && from !== 'printing') return null;
  const { status, label, outcome } = NEXT_STEPS[from];
  return (
    <Actions className="border-t border-rule pt-3">
      <ActionButton
        act={() => advancePrintOrder(order.id, { status, proofId: order.proofId })}
        done={`Order marked as ${status}`}
        ask={{
          title: `Mark this order as ${status}?`,
          outcome: `${outcome} This cannot be undone.`,
          confirmLabel: label,
        }}
      >
        {label}
      </ActionButton>
    </Actions>
  );
}

export function PrintOrders(): ReactNode {
  const [status, setStatus] = useState<OrderStatus>();
  const orders = useQuery(printOrdersQuery(status));
  return (
    <>
      <Select
        label="Status"
        hint={`Each order is for ${COPIES}.`}
        options={[{ value: '', label: 'Any' }, ...ORDER_STATUSES.map((value) => ({ value, label: STATUSES[value] }))]}
        onChange={(event) => setStatus(ORDER_STATUSES.find((known) => known === event.target.value))}
      />
      <RecordList query={orders} name="print orders">
        {(order) => (
          <RecordCard
            key={order.id}
            title={order.address.name}
            badge={<Badge tone={order.status === 'approved' ? 'accent' : 'plain'}>{STATUSES[order.status]}</Badge>}
            facts={{
              Reference: order.id,
              Author: `${order.authorName}, ${order.authorEmail}`,
              'Ship to': addressLines(order.address).join('\n'),
              Phone: order.address.phone,
              Approved: when(order.approvedAt),
            }}
          >
            {order.status === 'needs-approval' && order.interrupted && (
              <Notice tone="problem" title="Stop the printer">
                <p>The author took something out of this proof while it was being printed.</p>
              </Notice>
            )}
            {order.status !== 'needs-approval' &&
              order.volumes.map(({ number, pages }) => (
                <VolumeFiles key={number} orderId={order.id} volume={number} pages={pages} />
              ))}
            <NextStep order={order} />
          </RecordCard>
        )}
      </RecordList>
    </>
  );
}
