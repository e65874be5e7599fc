import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { StageInterview } from '../features/interview/stage-interview';
import { progressQuery } from '../features/journey/api';
import { Journey } from '../features/journey/journey';
import { Stats } from '../features/journey/stats';
import { useAuthor } from '../lib/session';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export function HomePage(): ReactNode {
  const { firstName } = useAuthor();
  const progress = useQuery(progressQuery);
  return (
    <Page title="Home" heading={firstName ? `Welcome back, ${firstName}` : 'Welcome back'}>
      <Loaded query={progress} loading="Loading questions..." failure="We could not load your progress">
        {(stages) => (
          <>
            <Stats stages={stages} />
            <Journey stages={stages}>{(stage) => <StageInterview stage={stage} />}</Journey>
          </>
        )}
      </Loaded>
    </Page>
  );
}
