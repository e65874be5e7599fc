import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
import { stageName } from '../../schema/stage-names';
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
      title={m.listen_page_listen_to_story()}
      heading={query.data ? m.listen_page_hear_tell_it({ firstName: query.data.firstName }) : undefined}
      width="narrow"
    >
      <Loaded query={query} loading={m.listen_page_finding_recording()} failure={m.listen_page_we_could_not()}>
        {(shared) =>
          shared ? (
            <Card className="space-y-4">
              <p className="eyebrow">{shared.stageId ? stageName(shared.stageId) : m.listen_page_recollection()}</p>
              <Player src={sharedRecordingUrl(token)} seconds={shared.seconds} />
            </Card>
          ) : (
            <Notice title={m.listen_page_this_recording_is()}>
              <p>{m.listen_page_author_may_have()}</p>
            </Notice>
          )
        }
      </Loaded>
    </Page>
  );
}
