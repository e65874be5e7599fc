import { useMutation, useQuery } from '@tanstack/react-query';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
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
    <Dialog title={m.book_dialog_your_autobiography()} onClose={onClose} wide>
      <div className="space-y-4">
        <Downloads
          after={
            <Button icon={Copy} onPress={copy.mutate}>
              {m.book_dialog_copy_text()}
            </Button>
          }
        />
        {/* Not toasts, which would lie behind the dialog. */}
        {copy.isSuccess && <Notice tone="success" title={m.book_dialog_copied()} />}
        {copy.isError && (
          <Notice tone="problem" title={m.book_dialog_your_browser_would()}>
            <p>{m.book_dialog_download_word_file()}</p>
          </Notice>
        )}
        <Loaded query={book} loading={m.book_dialog_opening_your_book()} failure={m.book_dialog_we_could_not()}>
          {(found) => <Reader book={found} />}
        </Loaded>
      </div>
    </Dialog>
  );
}
