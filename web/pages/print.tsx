import type { ReactNode } from 'react';
import { m } from '#messages';
import { PrintedCopies } from '../features/book/print/printed-copies';
import { Page } from '../ui/page';

export default function PrintPage(): ReactNode {
  return (
    <Page title={m.print_printed_copies()} lead={m.print_page_your_story_bound()}>
      <PrintedCopies />
    </Page>
  );
}
