import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { ThingToCheck } from '../../../../schema/editing';
import { shownQuestion } from '../../../../schema/stored-questions';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Comparison } from '../../../ui/comparison';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { announce, changes, checksQuery, useChange } from './api';

type Side = [label: string, choice: string];

const WORDINGS: [Side, Side] = [
  [m.to_check_book_says_now(), m.to_check_keep_it_this()],
  [m.to_check_or_it_could(), m.to_check_use_this_instead()],
];

const REASONS: Record<ThingToCheck['reason'], [reason: string, shown: Side, other: Side]> = {
  answer: [m.to_check_these_words_were(), ...WORDINGS],
  edition: [m.to_check_restored_edition_says(), ...WORDINGS],
  retold: [
    m.to_check_this_story_seems(),
    [m.to_check_later_telling(), m.to_check_keep_them_apart()],
    [m.to_check_first_telling(), m.to_check_make_them_one()],
  ],
};

/** Where two of her own acts disagree, and what she has told twice. */
export function ThingsToCheck(): ReactNode {
  const settling = useChange();
  const choice = (id: string, keep: 'shown' | 'other', label: string): ReactNode => (
    <Button
      size="small"
      disabled={settling.isPending}
      onPress={() =>
        settling.mutate(() => changes.settle(id, keep).then((done) => announce(m.to_check_that_is_settled(), done)))
      }
    >
      {label}
    </Button>
  );
  return (
    <Card className="space-y-5 print:hidden">
      <h2 className="text-heading">{m.to_check_things_to_check()}</h2>
      {settling.isError && <FailureNotice title={m.to_check_we_could_not()} error={settling.error} />}
      <Loaded query={useQuery(checksQuery)} loading={m.to_check_loading()} failure={m.to_check_we_could_not_load()}>
        {(things) =>
          things.map(({ id, reason, story, shown, other }) => {
            const [why, now, instead] = REASONS[reason];
            return (
              <section key={id} className="space-y-3 border-t border-rule pt-5">
                <h3 className="text-lead">{shownQuestion(story)}</h3>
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
