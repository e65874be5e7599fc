import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { ButtonLink } from './button';

export function BackHome(): ReactNode {
  return (
    <ButtonLink href="/" look="quiet" size="small" icon={ArrowLeft} className="-mx-3">
      {m.back_home_back_to_home()}
    </ButtonLink>
  );
}
