import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { StageInterview } from '../features/interview/stage-interview';
import { progressQuery } from '../features/journey/api';
import { Journey } from '../features/journey/journey';
import { Stats } from '../features/journey/stats';
import { leftOverQuery } from '../features/uploads/api';
import { useAuthor } from '../lib/session';
import { Loaded, Loading } from '../ui/loading';
import { Page } from '../ui/page';

export function HomePage(): ReactNode {
  const { id, firstName } = useAuthor();
  const leftOver = useQuery(leftOverQuery(id));
  const progress = useQuery(progressQuery);
  return (
    <Page title="Home" heading={firstName ? `Welcome back, ${firstName}` : 'Welcome back'}>
      <Loaded query={progress} loading="Loading questions..." failure="We could not load your progress">
        {(stages) => (
          <>
            <Stats stages={stages} />
            {leftOver.isPending ? (
              <Loading>Loading questions...</Loading>
            ) : (
              <Journey stages={stages} first={leftOver.data}>
                {(stage) => <StageInterview stage={stage} />}
              </Journey>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
