import { BookMarked, Download, FolderDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { ActionButton } from '../../../ui/action-button';
import { Actions, ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { downloadArchive, downloadBook } from '../api';

const DOWNLOAD = { size: 'regular', failure: m.download_failed() } as const;

export function Keepsakes({ printPath = '/print' }: { printPath?: string }): ReactNode {
  return (
    <Card className="space-y-4 print:hidden">
      <h2 className="text-heading">{m.keepsakes_more_ways_to()}</h2>
      <p className="max-w-prose text-faded">{m.keepsakes_archive_holds_pdf()}</p>
      <Actions>
        <ActionButton
          {...DOWNLOAD}
          icon={Download}
          busy={m.keepsakes_making_pdf()}
          act={() => downloadBook('pdf', true)}
        >
          {m.keepsakes_large_print_pdf()}
        </ActionButton>
        <ActionButton {...DOWNLOAD} icon={FolderDown} busy={m.keepsakes_gathering_everything()} act={downloadArchive}>
          {m.keepsakes_download_archive()}
        </ActionButton>
        <ButtonLink href={printPath} icon={BookMarked}>
          {m.keepsakes_printed_copies()}
        </ButtonLink>
      </Actions>
    </Card>
  );
}
