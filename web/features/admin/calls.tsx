import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { LONGEST_LIST } from '../../../schema/admin';
import type { ListedCall } from '../../../schema/phone';
import { clock } from '../../lib/figures';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loading';
import { useOffer } from '../phone/api';
import { OUTCOMES } from '../phone/wording';
import { callsQuery } from './api';
import { counted } from './counted';
import { Facts, RecordCard, Records, when } from './records';

// A short call costs a cent or two.
const DOLLARS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD', maximumFractionDigits: 3 });

const hasFailed = ({ failure, outcome }: ListedCall): boolean => failure !== null || outcome === 'failed';

function CallCard({ call }: { call: ListedCall }): ReactNode {
  const nobody = call.outcome === 'unknown-caller' ? 'A caller' : 'A deleted account';
  return (
    <RecordCard
      title={call.authorEmail ?? nobody}
      badge={<Badge tone={hasFailed(call) ? 'accent' : 'plain'}>{OUTCOMES[call.outcome]}</Badge>}
      facts={{
        [call.dialled ? 'We called' : 'They called']: when(call.at),
        Length: clock(call.seconds),
        [call.billed ? 'Cost' : 'Estimated cost']: DOLLARS.format(call.cost),
        'Twilio’s id': call.sid,
        Failure: call.failure,
      }}
    />
  );
}

export function Calls(): ReactNode {
  const offer = useOffer();
  return (
    <>
      <p className="text-small text-faded">
        {offer === null && 'Calls are not offered, because Twilio is not set up. '}
        {offer?.practice && 'These are practice calls, and nothing is charged for them. '}
        An open call counts for all the minutes it may last. Recording is at list price, and Twilio’s invoice is what
        counts.
      </p>
      <Loaded query={useQuery(callsQuery)} loading="Loading calls..." failure="The calls did not load">
        {({ minutes, allowance, cost, calls }) => (
          <>
            <Facts
              facts={{
                'Used this month': `${minutes.toLocaleString('en-US')} of ${counted(allowance, 'minute')}`,
                'Cost this month': DOLLARS.format(cost),
                'Failures below': calls.filter(hasFailed).length,
              }}
            />
            <Records empty="No calls yet.">
              {calls.map((call) => (
                <CallCard key={call.id} call={call} />
              ))}
            </Records>
            {calls.length === LONGEST_LIST && <p className="text-faded">Only the newest {calls.length} are shown.</p>}
          </>
        )}
      </Loaded>
    </>
  );
}
