import { useQuery } from '@tanstack/react-query';
import { BookOpen, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { ANSWERS_FOR_BOOK } from '../../schema/stages';
import { progressQuery } from '../features/answering/journey/api';
import { GenerationPanel } from '../features/book/generation-panel';
import { StageCards } from '../features/book/stage-cards';
import { refreshStory } from '../lib/query-client';
import { Actions, Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

export default function ChaptersPage(): ReactNode {
  const progress = useQuery(progressQuery);
  return (
    <Page
      title="Your Life Story Chapters"
      lead={`Each stage of your life becomes a chapter. ${ANSWERS_FOR_BOOK} answers are enough to complete one.`}
    >
      <Actions>
        <ButtonLink href="/preview" icon={BookOpen}>
          Read Your Book So Far
        </ButtonLink>
        <Button look="quiet" icon={RotateCw} busy={progress.isFetching && 'Refreshing...'} onPress={refreshStory}>
          Refresh Progress
        </Button>
      </Actions>
      <Loaded query={progress} loading="Loading your chapters..." failure="We could not load your progress">
        {(stages) => (
          <>
            <GenerationPanel stages={stages} />
            <StageCards stages={stages.filter((stage) => !stage.disabled || stage.progress.completedQuestions > 0)} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
