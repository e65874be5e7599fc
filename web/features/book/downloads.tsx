import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BookFormat } from '../../../schema/book';
import { retryPassing } from '../../lib/query-client';
import { Actions, Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { downloadBook } from './api';

interface DownloadsProps {
  /** Other buttons for the same row. */
  before?: ReactNode;
  after?: ReactNode;
  /** By default, of her whole book. Resolves with the file's name. */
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
          busy={making('pdf') && 'Making PDF...'}
          onPress={() => download.mutate('pdf')}
        >
          Download PDF
        </Button>
        <Button icon={Download} busy={making('word') && 'Making Word file...'} onPress={() => download.mutate('word')}>
          Download Word
        </Button>
        {after}
      </Actions>
      {download.isError && (
        <FailureNotice
          title="Download Failed"
          error={download.error}
          onRetry={() => download.mutate(download.variables)}
        />
      )}
      {download.isSuccess && (
        <Notice tone="success">
          <p>Look for {download.data} in your downloads.</p>
        </Notice>
      )}
    </div>
  );
}
