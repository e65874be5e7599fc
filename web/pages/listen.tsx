import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { stageOf } from '../../schema/stages';
import { Player } from '../features/answering/playback/player';
import { sharedQuery, sharedRecordingUrl } from '../features/book/listening/api';
import { Card } from '../ui/card';
import { Loaded } from '../ui/loading';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

/** Where a QR code in a book leads. Its address is in print, so it can never change. */
export default function ListenPage(): ReactNode {
  const token = useSearchParams()[0].get('t') ?? '';
  const query = useQuery(sharedQuery(token));
  return (
    <Page
      title="Listen to a Story"
      heading={query.data ? `Hear ${query.data.firstName} Tell It` : undefined}
      width="narrow"
    >
      <Loaded query={query} loading="Finding the recording..." failure="We could not load this recording">
        {(shared) =>
          shared ? (
            <Card className="space-y-4">
              <p className="eyebrow">{stageOf(shared.stageId).name}</p>
              <Player src={sharedRecordingUrl(token)} seconds={shared.seconds} />
            </Card>
          ) : (
            <Notice title="This recording is not available">
              <p>
                The author may have stopped sharing it, or the link may be incomplete. Scan the code again, or ask the
                person who gave you the book.
              </p>
            </Notice>
          )
        }
      </Loaded>
    </Page>
  );
}
