import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { ThingToCheck } from '../../../../schema/editing';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Comparison } from '../../../ui/comparison';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { announce, changes, checksQuery, useChange } from './api';

type Side = [label: string, choice: string];

const WORDINGS: [Side, Side] = [
  ['The book says now', 'Keep It This Way'],
  ['Or it could say', 'Use This Instead'],
];

const REASONS: Record<ThingToCheck['reason'], [reason: string, shown: Side, other: Side]> = {
  answer: [
    'These words were changed in the book, and the answer now says something else. Which should the book say?',
    ...WORDINGS,
  ],
  edition: [
    'The restored edition says one thing, and a change made since says another. Which should the book say?',
    ...WORDINGS,
  ],
  retold: [
    'This story seems to be in the book twice. Made into one, both tellings stand together, and you can trim them.',
    ['The later telling', 'Keep Them Apart'],
    ['The first telling', 'Make Them One Story'],
  ],
};

/** Where two of her own acts disagree, and what she has told twice. */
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
          things.map(({ id, reason, story, shown, other }) => {
            const [why, now, instead] = REASONS[reason];
            return (
              <section key={id} className="space-y-3 border-t border-rule pt-5">
                <h3 className="text-lead">{story}</h3>
                <p>{why}</p>
                <Comparison
                  sides={[
                    { label: now[0], text: shown, action: choice(id, 'shown', now[1]) },
                    { label: instead[0], text: other, action: choice(id, 'other', instead[1]) },
                  ]}
                />
              </section>
            );
          })
        }
      </Loaded>
    </Card>
  );
}
