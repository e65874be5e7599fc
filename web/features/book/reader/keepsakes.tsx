import { BookMarked, Download, FolderDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../../ui/action-button';
import { Actions, ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { downloadArchive, downloadBook } from '../api';

const DOWNLOAD = { size: 'regular', failure: 'Download Failed' } as const;

export function Keepsakes({ printPath = '/print' }: { printPath?: string }): ReactNode {
  return (
    <Card className="space-y-4 print:hidden">
      <h2 className="text-heading">More Ways to Keep It</h2>
      <p className="max-w-prose text-faded">
        The archive holds the PDF, the Word file, the recordings and the photos, with a page to read them from. It needs
        neither Reminis nor the internet.
      </p>
      <Actions>
        <ActionButton {...DOWNLOAD} icon={Download} busy="Making PDF..." act={() => downloadBook('pdf', true)}>
          Large Print PDF
        </ActionButton>
        <ActionButton {...DOWNLOAD} icon={FolderDown} busy="Gathering Everything..." act={downloadArchive}>
          Download Archive
        </ActionButton>
        <ButtonLink href={printPath} icon={BookMarked}>
          Printed Copies
        </ButtonLink>
      </Actions>
    </Card>
  );
}
