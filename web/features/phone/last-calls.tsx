import type { ReactNode } from 'react';
import { m } from '#messages';
import type { PhoneLine } from '../../../schema/phone';
import { placeOf } from '../../lib/time-zones';
import { Badge } from '../../ui/badge';
import { Rows, Section } from '../family/section';
import type { Whom } from './api';
import { momentIn, OUTCOMES, whose } from './wording';

export function LastCalls({
  whom,
  line: { calls, minutesLeft, timeZone },
}: {
  whom: Whom;
  line: PhoneLine;
}): ReactNode {
  const left = calls.some(({ outcome }) => outcome === 'open')
    ? m.last_calls_minutes_left_besides
    : m.last_calls_minutes_left;
  return (
    <Section title={m.last_calls_last_calls()} lead={left({ count: minutesLeft })}>
      {calls.length === 0 ? (
        <p>{m.last_calls_there_have_been()}</p>
      ) : (
        <>
          <Rows>
            {calls.map(({ id, at, dialled, outcome, seconds }) => (
              <li key={id} className="flex flex-wrap items-start justify-between gap-x-4">
                <div>
                  <p className="font-semibold">{momentIn(timeZone, at)}</p>
                  <p className="text-small text-faded">
                    {dialled ? m.last_calls_we_called() : m.last_calls_from_number(whose(whom))}
                    {seconds > 0 && ` · ${m.last_calls_minutes({ count: Math.ceil(seconds / 60) })}`}
                  </p>
                </div>
                <Badge tone={outcome === 'talked' ? 'success' : 'plain'}>{OUTCOMES[outcome]}</Badge>
              </li>
            ))}
          </Rows>
          <p className="text-small text-faded">{m.last_calls_times_are_by({ place: placeOf(timeZone) })}</p>
        </>
      )}
    </Section>
  );
}
