import type { ReactNode } from 'react';
import { PrintedCopies } from '../features/book/print/printed-copies';
import { Page } from '../ui/page';

export default function PrintPage(): ReactNode {
  return (
    <Page title="Printed Copies" lead="Your story, bound, for your shelf and your family’s.">
      <PrintedCopies />
    </Page>
  );
}
