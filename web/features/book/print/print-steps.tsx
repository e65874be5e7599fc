import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Shop } from '../../../../schema/copies';
import type { BookSoFar } from '../../../../schema/editing';
import type { OrderState, Proof } from '../../../../schema/print';
import { useBookOwner } from '../../../lib/session';
import { Loaded } from '../../../ui/loading';
import { OrderForm } from '../copies/order-form';
import { Orders } from '../copies/orders';
import { WhoMayOrder } from '../copies/who-may-order';
import { ThingsToCheck } from '../reader/things-to-check';
import { proofQuery } from './api';
import { ApprovalForm } from './approval-form';
import { CoverDesigner } from './cover-designer';
import { OrderNotice } from './order-notice';
import { ProofCard } from './proof-card';

/** With a `shop`, copies go straight to the printer. Without, an operator places the order. */
export function PrintSteps({ book, order, frozen, shop }: OrderState & { book: BookSoFar; shop?: Shop }): ReactNode {
  const authorId = useBookOwner().id;
  const proof = useQuery(proofQuery);
  const [unsaved, setUnsaved] = useState(false);
  const [seen, setSeen] = useState<string[]>([]);
  const byHand = order ? order.status === 'approved' || (order.status === 'needs-approval' && !shop) : !shop;

  function firstStep({ id, volumes, findings }: Proof): string | false {
    if (unsaved) return m.print_steps_save_cover_in();
    if (findings.some(({ code }) => code === 'things_to_check')) return m.print_steps_settle_things_to();
    const unseen =
      id !== order?.proofId && !shop?.orders.length && volumes.find(({ number }) => !seen.includes(`${id} ${number}`));
    if (!unseen) return false;
    return volumes.length > 1
      ? m.print_steps_download_volume({ number: unseen.number })
      : m.print_steps_download_pages_in();
  }

  return (
    <>
      {order && (
        <OrderNotice order={order} frozen={frozen} changed={Boolean(proof.data) && proof.data?.id !== order.proofId} />
      )}
      {shop && <Orders shop={shop} />}
      {book.toCheck > 0 && <ThingsToCheck />}
      <CoverDesigner book={book} onUnsaved={setUnsaved} />
      <Loaded query={proof} loading={m.print_steps_making_proof()} failure={m.print_steps_we_could_not()}>
        {(found) => (
          <>
            <ProofCard proof={found} onSeen={(volume) => setSeen((others) => [...others, `${found.id} ${volume}`])} />
            {shop && !byHand && !found.findings.some(({ blocks }) => blocks) && (
              <OrderForm
                authorId={authorId}
                title={m.print_steps_3_order_copies()}
                shop={shop}
                first={firstStep(found)}
              />
            )}
            {byHand && !found.findings.some(({ blocks }) => blocks) && (
              <ApprovalForm
                proofId={found.id}
                address={order?.address ?? { name: book.authorName }}
                first={firstStep(found)}
              />
            )}
          </>
        )}
      </Loaded>
      {shop && <WhoMayOrder relatives={shop.relatives} />}
    </>
  );
}
