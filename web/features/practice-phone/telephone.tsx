import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { m } from '#messages';
import { OutwardLink } from '../../ui/button';
import { Card } from '../../ui/card';
import { Loaded } from '../../ui/loading';
import { Notice } from '../../ui/notice';
import { callsQuery, ringReminis } from './api';
import { DialForm } from './dial-form';
import { OnCall } from './on-call';
import { Ringing } from './ringing';
import { useCall } from './use-call';

export function Telephone({ ourNumber }: { ourNumber: string }): ReactNode {
  const calls = useQuery(callsQuery);
  const { handset, said, recording, ending, trouble, pickUp } = useCall();
  useEffect(() => {
    if (ending || trouble) scrollTo(0, 0);
  }, [ending, trouble]);
  if (handset) return <OnCall handset={handset} said={said} recording={recording} />;
  const ringing = calls.data?.find(({ status, to }) => status === 'ringing' && to !== ourNumber);
  return (
    <>
      {trouble && (
        <Notice tone="problem" title={m.telephone_call_could_not()}>
          {trouble}
        </Notice>
      )}
      {ending && !ringing && (
        <Notice tone="success" title={ending === 'busy' ? m.telephone_line_is_busy() : m.telephone_call_has_ended()}>
          {said.length > 0 && <p>{m.telephone_last_that_you({ said: said.join(' ') })}</p>}
        </Notice>
      )}
      <Loaded query={calls} loading={m.telephone_connecting_line()} failure={m.telephone_line_is_down()}>
        {() =>
          ringing ? (
            <Ringing key={ringing.sid} call={ringing} onAnswer={() => pickUp(async () => ringing.sid)} />
          ) : (
            <>
              <Card className="space-y-4">
                <h2 className="text-heading">{m.telephone_waiting_for_call()}</h2>
                <p>{m.telephone_keep_this_page()}</p>
                <OutwardLink href="/phone" className="w-full">
                  {m.telephone_ask_for_call()}
                </OutwardLink>
              </Card>
              <Card className="space-y-4">
                <h2 className="text-heading">{m.telephone_or_make_call()}</h2>
                <DialForm onDial={(from) => pickUp(async () => (await ringReminis(from)).sid)} />
              </Card>
            </>
          )
        }
      </Loaded>
    </>
  );
}
