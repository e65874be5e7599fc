import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { BookFormat } from '../../../schema/book';
import { retryPassing } from '../../lib/query-client';
import { Actions, Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { downloadBook } from './api';
import { EReaderSteps } from './e-reader-steps';

interface DownloadsProps {
  /** Other buttons for the same row. */
  before?: ReactNode;
  after?: ReactNode;
  /** By default, of her whole book, which alone comes as an e-book too. Resolves with the file's name. */
  fetchFile?: (format: BookFormat) => Promise<string>;
  /** For when something else on the screen is the main thing. */
  look?: 'primary' | 'secondary';
}

export function Downloads({ before, after, fetchFile = downloadBook, look = 'primary' }: DownloadsProps): ReactNode {
  const download = useMutation({ mutationFn: (format: BookFormat) => fetchFile(format), retry: retryPassing });
  const making = (format: BookFormat): boolean => download.isPending && download.variables === format;
  return (
    <div className="space-y-4 print:hidden">
      <Actions>
        {before}
        <Button
          look={look}
          icon={Download}
          busy={making('pdf') && m.downloads_making_pdf()}
          onPress={() => download.mutate('pdf')}
        >
          {m.downloads_download_pdf()}
        </Button>
        <Button
          icon={Download}
          busy={making('word') && m.downloads_making_word_file()}
          onPress={() => download.mutate('word')}
        >
          {m.downloads_download_word()}
        </Button>
        {fetchFile === downloadBook && (
          <Button
            icon={Download}
            busy={making('epub') && m.downloads_making_e_book()}
            onPress={() => download.mutate('epub')}
          >
            {m.downloads_download_e_book()}
          </Button>
        )}
        {after}
      </Actions>
      {download.isError && (
        <FailureNotice
          title={m.download_failed()}
          error={download.error}
          onRetry={() => download.mutate(download.variables)}
        />
      )}
      {download.isSuccess && (
        <Notice tone="success">
          <p>{m.downloads_look_for_in({ fileName: download.data })}</p>
          {download.variables === 'epub' && <EReaderSteps />}
        </Notice>
      )}
    </div>
  );
}
