import { useQuery } from '@tanstack/react-query';
import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { lineQuery, useOffer, type Whom } from './api';
import { pathOf, whose } from './wording';

export function PhoneLink({ whom }: { whom?: Whom }): ReactNode {
  return (
    useOffer() && (
      <ButtonLink href={pathOf(whom)} icon={Phone}>
        {whom ? m.ways_in_telephone_calls() : m.ways_in_tell_it_by()}
      </ButtonLink>
    )
  );
}

/** Nothing, unless answers from a call wait to be accepted. */
export function HeldNotice({ whom }: { whom?: Whom }): ReactNode {
  const waiting = useQuery({ ...lineQuery(whom), enabled: Boolean(useOffer()) }).data?.held.length;
  if (!waiting) return null;
  return (
    <Notice title={m.ways_in_telephone_answer_is({ count: waiting })}>
      <p>{m.ways_in_what_was_told(whose(whom))}</p>
      <ButtonLink href={pathOf(whom)} size="small" className="mt-2">
        {m.ways_in_listen_and_accept()}
      </ButtonLink>
    </Notice>
  );
}
