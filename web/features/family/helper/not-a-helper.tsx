import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { ButtonLink } from '../../../ui/button';
import { Page } from '../../../ui/page';

export function NotAHelper({ reason }: { reason: string }): ReactNode {
  return (
    <Page title={m.help_page_this_story_is()} lead={reason}>
      <ButtonLink href="/family" icon={ArrowLeft}>
        {m.back_to_family()}
      </ButtonLink>
    </Page>
  );
}
