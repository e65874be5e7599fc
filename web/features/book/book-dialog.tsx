import { useMutation, useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Loaded } from '../../ui/loading';
import { Notice } from '../../ui/notice';
import { bookQuery } from './api';
import { Downloads } from './downloads';
import { Reader } from './reader/reader';

export function BookDialog({ text, onClose }: { text: string; onClose: () => void }): ReactNode {
  const book = useQuery(bookQuery);
  const copy = useMutation({ mutationFn: () => navigator.clipboard.writeText(text) });
  return (
    <Dialog title="Your Autobiography" onClose={onClose} wide>
      <div className="space-y-4">
        <Downloads
          after={
            <Button icon={Copy} onPress={copy.mutate}>
              Copy Text
            </Button>
          }
        />
        {/* Not toasts, which would lie behind the dialog. */}
        {copy.isSuccess && <Notice tone="success" title="Copied!" />}
        {copy.isError && (
          <Notice tone="problem" title="Your browser would not copy the text">
            <p>Download the Word file instead: it has all the same words.</p>
          </Notice>
        )}
        <Loaded query={book} loading="Opening your book..." failure="We could not open your book">
          {(found) => <Reader book={found} />}
        </Loaded>
      </div>
    </Dialog>
  );
}
