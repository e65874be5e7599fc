import { HandHeart } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { usePerson } from '../../../lib/session';
import { ButtonLink } from '../../../ui/button';
import { seatOf } from '../../answering/uploads/seat';
import { keepSending } from './api';

/** The way in. Wherever it stands, what an earlier sitting left on this device is sent. */
export function HelpLink({ authorId, children }: { authorId: string; children: ReactNode }): ReactNode {
  const seat = seatOf({ id: authorId, helperId: usePerson().id });
  useEffect(() => keepSending(seat), [seat]);
  return (
    <ButtonLink href={`/help/${authorId}`} icon={HandHeart}>
      {children}
    </ButtonLink>
  );
}
