import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { download } from '../../lib/download';
import { retryPassing } from '../../lib/query-client';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { EReaderSteps } from '../book/e-reader-steps';
import { Section } from './section';

export function SharedEpub({ authorId }: { authorId: string }): ReactNode {
  const file = useMutation({ mutationFn: () => download(`/api/circles/${authorId}/epub`), retry: retryPassing });
  return (
    <Section title={m.family_shared_epub_read_on_kindle()} lead={m.family_shared_epub_shared_stories_as()}>
      <Button
        icon={Download}
        busy={file.isPending && m.family_shared_epub_making_e_book()}
        onPress={() => file.mutate()}
      >
        {m.family_shared_epub_download_e_book()}
      </Button>
      {file.isError && <FailureNotice title={m.download_failed()} error={file.error} />}
      {file.isSuccess && (
        <Notice tone="success">
          <p>{m.family_shared_epub_look_for_in({ fileName: file.data })}</p>
          <EReaderSteps />
        </Notice>
      )}
    </Section>
  );
}
