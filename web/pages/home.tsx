import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { stageToContinue } from '../../schema/progress';
import { StageInterview } from '../features/answering/interview/stage-interview';
import { progressQuery } from '../features/answering/journey/api';
import { ContinueStory } from '../features/answering/journey/continue-story';
import { Journey, type Summons } from '../features/answering/journey/journey';
import { Stats } from '../features/answering/journey/stats';
import { leftOverQuery } from '../features/answering/uploads/api';
import { usePerson } from '../lib/session';
import { Loaded, Loading } from '../ui/loading';
import { Page } from '../ui/page';

const UnconfirmedNotice = lazy(() => import('../features/account/profile/unconfirmed-notice'));

/** A reminder's link names the stage that its question is in. */
function summonsInAddress(): Summons | undefined {
  const stageId = new URLSearchParams(location.search).get('stage');
  return stageId ? { stageId } : undefined;
}

export function HomePage(): ReactNode {
  const { id, firstName, emailConfirmed, scope } = usePerson();
  const leftOver = useQuery(leftOverQuery(id));
  const progress = useQuery(progressQuery);
  const [summons, setSummons] = useState(summonsInAddress);
  return (
    // As tall as the window, so that the footer is not seen to jump as each part arrives.
    <div className="min-h-dvh">
      <Page title="Home" heading={firstName ? `Welcome back, ${firstName}` : 'Welcome back'}>
        <Loaded query={progress} loading="Loading questions..." failure="We could not load your progress">
          {(stages) => (
            <>
              <ContinueStory onContinue={() => setSummons({ stageId: stageToContinue(stages)?.id })} />
              {!emailConfirmed && scope === 'full' && (
                <Suspense>
                  <UnconfirmedNotice />
                </Suspense>
              )}
              <Stats stages={stages} />
              {leftOver.isPending ? (
                <Loading>Loading questions...</Loading>
              ) : (
                <Journey
                  stages={stages}
                  first={location.search.includes('question=') ? null : leftOver.data}
                  summons={summons}
                >
                  {(stage) => <StageInterview stage={stage} />}
                </Journey>
              )}
            </>
          )}
        </Loaded>
      </Page>
    </div>
  );
}
