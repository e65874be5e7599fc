import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Book } from '../../../schema/book';
import type { PrintOrder, Proof } from '../../../schema/print';
import { Loaded } from '../../ui/loading';
import { proofQuery } from './api';
import { ApprovalForm } from './approval-form';
import { CoverDesigner } from './cover-designer';
import { OrderNotice } from './order-notice';
import { ProofCard } from './proof-card';

export function PrintSteps({ book, order }: { book: Book; order: PrintOrder | null }): ReactNode {
  const proof = useQuery(proofQuery);
  const [unsaved, setUnsaved] = useState(false);
  const [seen, setSeen] = useState<string[]>([]);
  const atPrinter = order?.status === 'printing' || order?.status === 'shipped';

  function firstStep({ id, volumes }: Proof): string | false {
    if (unsaved) return 'Please save the cover in step 1, then look at the new proof.';
    const unseen = id !== order?.proofId && volumes.find(({ number }) => !seen.includes(`${id} ${number}`));
    if (!unseen) return false;
    return `Please download the pages${volumes.length > 1 ? ` of volume ${unseen.number}` : ''} in step 2 and look them over.`;
  }

  return (
    <>
      {order && <OrderNotice order={order} />}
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
