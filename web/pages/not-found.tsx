import { House } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { ButtonLink } from '../ui/button';
import { Page } from '../ui/page';

export default function NotFoundPage(): ReactNode {
  return (
    <Page title={m.not_found_page_404_page_not()} lead={m.not_found_page_there_is_no()} width="narrow">
      <ButtonLink href="/" look="primary" icon={House}>
        {m.not_found_page_back_to_home()}
      </ButtonLink>
    </Page>
  );
}
