import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';

export default function NotFoundPage(): ReactNode {
  return (
    <Page title="404 Page Not Found" lead="There is no page at this address. Your stories are safe." width="narrow">
      <ButtonLink href="/" look="primary" icon={House}>
        Back to Home
      </ButtonLink>
    </Page>
  );
}
