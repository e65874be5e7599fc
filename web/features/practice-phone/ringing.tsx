import { useMutation, useQueryClient } from '@tanstack/react-query';
import { Phone } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { m } from '#messages';
import type { CallUnderWay } from '../../../schema/practice-phone';
import { Button, MainButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { FailureNotice } from '../../ui/failure-notice';
import { callsQuery, endCall } from './api';
import { startRinging } from './tones';

export function Ringing({ call, onAnswer }: { call: CallUnderWay; onAnswer: () => Promise<void> }): ReactNode {
  const client = useQueryClient();
  const answer = useMutation({ mutationFn: onAnswer });
  const ringOut = useMutation({
    mutationFn: () => endCall(call.sid, 'no-answer'),
    onSuccess: () => client.invalidateQueries(callsQuery),
  });
  useEffect(startRinging, []);
  return (
    <Card className="space-y-4">
      <div role="alert">
        <h2 className="text-heading">{m.ringing_reminis_is_calling()}</h2>
        <p className="text-faded">{m.ringing_call_is_for({ to: call.to })}</p>
      </div>
      <MainButton icon={Phone} busy={answer.isPending && m.ringing_answering()} onPress={answer.mutate}>
        {m.ringing_answer()}
      </MainButton>
      <Button className="w-full" busy={ringOut.isPending && m.ringing_ringing_out()} onPress={ringOut.mutate}>
        {m.ringing_let_it_ring()}
      </Button>
      {ringOut.isError && <FailureNotice title={m.ringing_it_is_still()} error={ringOut.error} />}
    </Card>
  );
}
