import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ModelUse } from '../../../schema/admin';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loading';
import { usageQuery } from './api';
import { Facts, RecordCard, Records } from './records';

const MONTH = new Intl.DateTimeFormat('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const DOLLARS = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' });
const COUNT = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1 });

function MonthCard({ month, uses }: { month: string; uses: ModelUse[] }): ReactNode {
  const total = DOLLARS.format(uses.reduce((sum, use) => sum + (use.dollars ?? 0), 0));
  const allPriced = uses.every((use) => use.dollars !== null);
  return (
    <RecordCard title={MONTH.format(new Date(month))} badge={<Badge>{allPriced ? total : `At least ${total}`}</Badge>}>
      {uses.map((use) => (
        <div key={`${use.purpose} ${use.model}`} className="space-y-1 border-t border-rule pt-3">
          <h4 className="font-sans text-small font-semibold">
            {use.purpose} with {use.model}
          </h4>
          <Facts
            facts={{
              Cost: use.dollars === null ? 'Price unknown' : DOLLARS.format(use.dollars),
              Authors: COUNT.format(use.authors),
              Calls: COUNT.format(use.calls),
              'Tokens in': COUNT.format(use.inputTokens),
              'Tokens out': COUNT.format(use.outputTokens),
              'Minutes of sound': COUNT.format(use.audioSeconds / 60),
            }}
          />
        </div>
      ))}
    </RecordCard>
  );
}

export function Usage(): ReactNode {
  return (
    <>
      <p className="text-small text-faded">
        Costs are estimates at list prices. The provider’s invoice is what counts.
      </p>
      <Loaded query={useQuery(usageQuery)} loading="Loading model use..." failure="Model use did not load">
        {(uses) => (
          <Records empty="No model has been used yet.">
            {[...new Set(uses.map((use) => use.month))].map((month) => (
              <MonthCard key={month} month={month} uses={uses.filter((use) => use.month === month)} />
            ))}
          </Records>
        )}
      </Loaded>
    </>
  );
}
