import type { ReactNode } from 'react';
import { PrintDesk } from '../features/book/print/printed-copies';
import { Page } from '../ui/page';

export default function PrintPage(): ReactNode {
  return (
    <Page title="Printed Copies" lead="Your story, bound, for your shelf and your family’s.">
      <PrintDesk />
    </Page>
  );
}
