import { useQuery } from '@tanstack/react-query';
import { BookOpen, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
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
      title={m.chapters_page_your_life_story()}
      lead={m.chapters_page_each_stage_of({ answersForBook: ANSWERS_FOR_BOOK })}
    >
      <Actions>
        <ButtonLink href="/preview" icon={BookOpen}>
          {m.chapters_page_read_your_book()}
        </ButtonLink>
        <Button
          look="quiet"
          icon={RotateCw}
          busy={progress.isFetching && m.chapters_page_refreshing()}
          onPress={refreshStory}
        >
          {m.chapters_page_refresh_progress()}
        </Button>
      </Actions>
      <Loaded
        query={progress}
        loading={m.chapters_page_loading_your_chapters()}
        failure={m.chapters_page_we_could_not()}
      >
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
