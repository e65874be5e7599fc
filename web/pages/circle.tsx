import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useParams } from 'wouter';
import type { Circle } from '../../schema/family';
import { circleQuery } from '../features/family/circle-api';
import { SharedStoryCard } from '../features/family/shared-story';
import { TakePart } from '../features/family/take-part';
import { failedWith } from '../lib/api-error';
import { counted } from '../lib/figures';
import { Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

const STORIES_AT_ONCE = 20;

function Stories({ circle: { authorId, stories } }: { circle: Circle }): ReactNode {
  const [shown, setShown] = useState(STORIES_AT_ONCE);
  if (stories.length === 0) return <p>No stories are shared yet. A question from you is a good way to start one.</p>;
  return (
    <>
      <h2 className="text-heading">{counted(stories.length, 'Shared Story', 'Shared Stories')}</h2>
      {stories.slice(0, shown).map((story) => (
        <SharedStoryCard key={story.id} authorId={authorId} story={story} />
      ))}
      {stories.length > shown && (
        <Button onPress={() => setShown(shown + STORIES_AT_ONCE)}>Show Earlier Stories</Button>
      )}
    </>
  );
}

export default function CirclePage(): ReactNode {
  const { authorId } = useParams<{ authorId: string }>();
  const circle = useQuery(circleQuery(authorId));
  if (failedWith(circle.error, 'not_found')) {
    return (
      <Page
        title="These Stories Are Not Shared with You"
        lead="Their author can send you an invitation."
        width="narrow"
      >
        <ButtonLink href="/family">Back to Family</ButtonLink>
      </Page>
    );
  }
  return (
    <Page key={authorId} eyebrow="Family" title={circle.data ? `${circle.data.authorName}’s Stories` : 'Stories'}>
      <Loaded query={circle} loading="Opening the stories..." failure="We could not open the stories">
        {(found) => (
          <>
            {found.steward && <ButtonLink href={`/steward/${authorId}`}>Look After the Book</ButtonLink>}
            <TakePart circle={found} />
            <Stories circle={found} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
