import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useParams } from 'wouter';
import { m } from '#messages';
import type { Circle } from '../../schema/family';
import { circleQuery } from '../features/family/circle-api';
import { HelpLink } from '../features/family/helper/help-link';
import { SharedAudiobook } from '../features/family/shared-audiobook';
import { SharedEpub } from '../features/family/shared-epub';
import { SharedStoryCard } from '../features/family/shared-story';
import { TakePart } from '../features/family/take-part';
import { OwnVoices } from '../features/family/voices/own-voices';
import { HeldNotice } from '../features/phone/ways-in';
import { failedWith } from '../lib/api-error';
import { Actions, Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

const STORIES_AT_ONCE = 20;

function Stories({ circle: { authorId, stories } }: { circle: Circle }): ReactNode {
  const [shown, setShown] = useState(STORIES_AT_ONCE);
  if (stories.length === 0) return <p>{m.circle_page_no_stories_are()}</p>;
  return (
    <>
      <h2 className="text-heading">{m.circle_page_shared_story({ count: stories.length })}</h2>
      {stories.slice(0, shown).map((story) => (
        <SharedStoryCard key={story.id} authorId={authorId} story={story} />
      ))}
      {stories.length > shown && (
        <Button onPress={() => setShown(shown + STORIES_AT_ONCE)}>{m.circle_page_show_earlier_stories()}</Button>
      )}
    </>
  );
}

export default function CirclePage(): ReactNode {
  const { authorId } = useParams<{ authorId: string }>();
  const circle = useQuery(circleQuery(authorId));
  if (failedWith(circle.error, 'not_found')) {
    return (
      <Page title={m.circle_page_these_stories_are()} lead={m.circle_page_their_author_can()} width="narrow">
        <ButtonLink href="/family">{m.back_to_family()}</ButtonLink>
      </Page>
    );
  }
  return (
    <Page
      key={authorId}
      eyebrow={m.family_page_title()}
      title={circle.data ? m.family_stories({ authorName: circle.data.authorName }) : m.circle_page_stories()}
    >
      <Loaded query={circle} loading={m.circle_page_opening_stories()} failure={m.circle_page_we_could_not()}>
        {(found) => (
          <>
            {(found.helper || found.steward) && (
              <Actions>
                {found.helper && (
                  <HelpLink authorId={authorId}>{m.family_help({ authorName: found.authorName })}</HelpLink>
                )}
                {found.steward && (
                  <ButtonLink href={`/steward/${authorId}`}>{m.circle_page_look_after_book()}</ButtonLink>
                )}
              </Actions>
            )}
            {found.helper && <HeldNotice whom={{ id: authorId, name: found.authorName }} />}
            <TakePart circle={found} />
            <OwnVoices authorId={authorId} authorName={found.authorName} />
            {found.hasBook && found.stories.length > 0 && <SharedEpub authorId={authorId} />}
            <SharedAudiobook authorId={authorId} />
            <Stories circle={found} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
