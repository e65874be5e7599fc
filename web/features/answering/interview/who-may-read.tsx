import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Visibility } from '../../../../schema/answers';
import { retryPassing } from '../../../lib/query-client';
import { Choices } from '../../../ui/choices';
import { FailureNotice } from '../../../ui/failure-notice';
import { AUDIENCE_OPTIONS } from '../responses/answer-audience';
import { answersQuery, setVisibility } from '../responses/api';

/** Asked after something that she may not want her family to read. What she adds to it is for the same readers. */
export default function WhoMayRead({ answerId }: { answerId: string }): ReactNode {
  const stored = useQuery(answersQuery).data?.find(({ id }) => id === answerId)?.visibility;
  const save = useMutation({
    mutationFn: (chosen: Visibility) => setVisibility(answerId, chosen),
    retry: retryPassing,
    scope: { id: answerId },
  });
  const value = save.isPending ? save.variables : stored;
  if (!value) return null;
  return (
    <div className="space-y-3">
      <Choices legend={m.who_may_read_who_may_read()} options={AUDIENCE_OPTIONS} value={value} onChange={save.mutate} />
      {save.isError && <FailureNotice title={m.could_not_change()} error={save.error} />}
    </div>
  );
}
