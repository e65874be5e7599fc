import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from './button';

export function BackHome(): ReactNode {
  return (
    <ButtonLink href="/" look="quiet" size="small" icon={ArrowLeft} className="-mx-3">
      Back to Home
    </ButtonLink>
  );
}
