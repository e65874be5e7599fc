import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ThingToCheck } from '../../../../schema/editing';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Comparison } from '../../../ui/comparison';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { announce, changes, checksQuery, useChange } from './api';

const REASONS: Record<ThingToCheck['reason'], string> = {
  answer: 'These words were changed in the book, and the answer now says something else.',
  edition: 'The restored edition says one thing, and a change made since says another.',
};

/** Where two of her own acts disagree. */
export function ThingsToCheck(): ReactNode {
  const settling = useChange();
  const choice = (id: string, keep: 'shown' | 'other', label: string): ReactNode => (
    <Button
      size="small"
      disabled={settling.isPending}
      onPress={() => settling.mutate(() => changes.settle(id, keep).then((done) => announce('That is settled', done)))}
    >
      {label}
    </Button>
  );
  return (
    <Card className="space-y-5 print:hidden">
      <h2 className="text-heading">Things to Check</h2>
      {settling.isError && <FailureNotice title="We could not settle that" error={settling.error} />}
      <Loaded query={useQuery(checksQuery)} loading="Loading..." failure="We could not load the things to check">
        {(things) =>
          things.map(({ id, reason, story, shown, other }) => (
            <section key={id} className="space-y-3 border-t border-rule pt-5">
              <h3 className="text-lead">{story}</h3>
              <p>{REASONS[reason]} Which should the book say?</p>
              <Comparison
                sides={[
                  { label: 'The book says now', text: shown, action: choice(id, 'shown', 'Keep It This Way') },
                  { label: 'Or it could say', text: other, action: choice(id, 'other', 'Use This Instead') },
                ]}
              />
            </section>
          ))
        }
      </Loaded>
    </Card>
  );
}
