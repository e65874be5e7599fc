import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { BookSoFar } from '../../../../schema/editing';
import type { OrderState, Proof } from '../../../../schema/print';
import { Loaded } from '../../../ui/loading';
import { ThingsToCheck } from '../reader/things-to-check';
import { proofQuery } from './api';
import { ApprovalForm } from './approval-form';
import { CoverDesigner } from './cover-designer';
import { OrderNotice } from './order-notice';
import { ProofCard } from './proof-card';

export function PrintSteps({ book, order, frozen }: OrderState & { book: BookSoFar }): ReactNode {
  const proof = useQuery(proofQuery);
  const [unsaved, setUnsaved] = useState(false);
  const [seen, setSeen] = useState<string[]>([]);
  const atPrinter = order?.status === 'printing' || order?.status === 'shipped';

  function firstStep({ id, volumes, findings }: Proof): string | false {
    if (unsaved) return 'Please save the cover in step 1, then look at the new proof.';
    if (findings.some(({ code }) => code === 'things_to_check'))
      return 'Please settle the Things to Check at the top of this page, then look at the new proof.';
    const unseen = id !== order?.proofId && volumes.find(({ number }) => !seen.includes(`${id} ${number}`));
    if (!unseen) return false;
    return `Please download the pages${volumes.length > 1 ? ` of volume ${unseen.number}` : ''} in step 2 and look them over.`;
  }

  return (
    <>
      {order && (
        <OrderNotice order={order} frozen={frozen} changed={Boolean(proof.data) && proof.data?.id !== order.proofId} />
      )}
      {book.toCheck > 0 && <ThingsToCheck />}
      <CoverDesigner book={book} onUnsaved={setUnsaved} />
      <Loaded query={proof} loading="Making the proof..." failure="We could not make the proof">
        {(found) => (
          <>
            <ProofCard proof={found} onSeen={(volume) => setSeen((others) => [...others, `${found.id} ${volume}`])} />
            {!atPrinter && !found.findings.some(({ blocks }) => blocks) && (
              <ApprovalForm
                proofId={found.id}
                address={order?.address ?? { name: book.authorName }}
                first={firstStep(found)}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
