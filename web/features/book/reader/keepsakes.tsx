import { useMutation } from '@tanstack/react-query';
import { BookMarked, Download, FolderDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Actions, Button, ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { downloadArchive, downloadBook } from '../api';

export function Keepsakes({ printPath = '/print' }: { printPath?: string }): ReactNode {
  const largePrint = useMutation({ mutationFn: () => downloadBook('pdf', true) });
  const archive = useMutation({ mutationFn: downloadArchive });
  const failure = largePrint.error ?? archive.error;
  return (
    <Card className="space-y-4 print:hidden">
      <h2 className="text-heading">More Ways to Keep It</h2>
      <p className="max-w-prose text-faded">
        The archive holds the PDF, the Word file, the recordings and the photos, with a page to read them from. It needs
        neither Reminis nor the internet.
      </p>
      <Actions>
        <Button icon={Download} busy={largePrint.isPending && 'Making PDF...'} onPress={() => largePrint.mutate()}>
          Large Print PDF
        </Button>
        <Button
          icon={FolderDown}
          busy={archive.isPending && 'Gathering Everything...'}
          onPress={() => archive.mutate()}
        >
          Download Archive
        </Button>
        <ButtonLink href={printPath} icon={BookMarked}>
          Printed Copies
        </ButtonLink>
      </Actions>
      {failure && <FailureNotice title="Download Failed" error={failure} />}
    </Card>
  );
}
