import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Import } from '../../../../schema/bring';
import { json } from '../../../lib/api';
import { refreshStory } from '../../../lib/query-client';
import { siteQuery } from '../../../lib/site';
import { ButtonLink } from '../../../ui/button';
import { recordingsQuery } from '../../answering/playback/api';
import { answersQuery } from '../../answering/responses/api';
import { type Bringer, importsApi } from '../api';
import { StrikeOut } from './strike-out';

const WHILE_NONE_IS_DUE_MS = 10_000;

interface Props {
  bringer: Bringer;
  brought: Import;
}

/** While this is on the screen, it hurries the transcription along. */
function StillWordless({ bringer, brought: { id, stories } }: Props): ReactNode {
  const transcribes = useQuery(siteQuery).data?.transcription;
  const { data } = useQuery({
    queryKey: ['imported-words', id],
    queryFn: async () => {
      const left = await json(importsApi(bringer)[':id'].words.$post({ param: { id } }));
      if (left.waiting === 0) void refreshStory();
      return left;
    },
    enabled: transcribes === true,
    refetchInterval: ({ state }) => state.data?.waiting !== 0 && (state.data?.due ? 1 : WHILE_NONE_IS_DUE_MS),
    gcTime: 0,
  });
  const wordless = stories.filter(({ hasWords }) => !hasWords).length;
  if (transcribes === undefined) return null;
  if (transcribes && data?.waiting !== 0) {
    return (
      <p role="status">
        {data ? m.recorded_stories_passages_to_go({ count: data.waiting }) : m.recorded_stories_we_are_writing()}
      </p>
    );
  }
  return (
    <div className="space-y-3">
      <p>{(transcribes ? m.recorded_stories_we_heard_none : m.recorded_stories_this_site_does)({ count: wordless })}</p>
      {bringer.authorId === bringer.personId && (
        <ButtonLink href="/responses" size="small">
          {m.recorded_stories_listen_and_type()}
        </ButtonLink>
      )}
    </div>
  );
}

function Openings({ brought }: Pick<Props, 'brought'>): ReactNode {
  const [answers, recordings] = [useQuery(answersQuery).data, useQuery(recordingsQuery).data];
  return brought.stories.map(({ answerId }) => {
    const answer = answers?.find(({ id }) => id === answerId);
    const recording = recordings?.find((one) => one.answerId === answerId);
    return (
      answer &&
      recording && (
        <div key={answerId} className="space-y-2 border-l-4 border-rule pl-4">
          <p lang={answer.language} className="her-words line-clamp-2">
            {answer.originalTranscript}
          </p>
          <StrikeOut answer={answer} recording={recording} />
        </div>
      )
    );
  });
}

export function RecordedStories({ bringer, brought }: Props): ReactNode {
  return (
    <>
      {brought.finished && brought.stories.some(({ hasWords }) => !hasWords) && (
        <StillWordless bringer={bringer} brought={brought} />
      )}
      {bringer.authorId === bringer.personId && <Openings brought={brought} />}
    </>
  );
}
