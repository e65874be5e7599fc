import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isStageId, stageOf } from '../../../schema/stages';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loading';
import { failuresQuery, retryBook, retryMail, retryTranscription } from './api';
import { RecordCard, Records, when } from './records';

export function Failures(): ReactNode {
  return (
    <Loaded query={useQuery(failuresQuery)} loading="Loading failures..." failure="The failures did not load">
      {({ books, mail, transcriptions }) => (
        <>
          <Records empty="No book has failed.">
            {books.map(({ authorId, email, edition, failedAt, unwritten, reason }) => (
              <RecordCard
                key={`${authorId} ${edition}`}
                title={`Book for ${email}`}
                facts={{
                  Edition: edition,
                  Failed: when(failedAt),
                  'Not written':
                    unwritten.map((id) => (isStageId(id) ? stageOf(id).name : 'A chapter of her own')).join(', ') ||
                    'The whole book',
                  Reason: reason,
                }}
              >
                <ActionButton act={() => retryBook(authorId)} done="The book is being tried again">
                  Retry Book
                </ActionButton>
              </RecordCard>
            ))}
          </Records>
          <Records empty="No transcription has failed.">
            {transcriptions.map(({ authorId, email, phrases, givenUp, lastError }) => (
              <RecordCard
                key={authorId}
                title={`Recordings of ${email}`}
                badge={givenUp > 0 ? <Badge tone="accent">Given up</Badge> : <Badge>Still trying</Badge>}
                facts={{ 'Phrases not written down': phrases, 'Given up on': givenUp, 'Provider’s error': lastError }}
              >
                <ActionButton act={() => retryTranscription(authorId)} done="The recordings are being tried again">
                  Retry Transcription
                </ActionButton>
              </RecordCard>
            ))}
          </Records>
          <Records empty="No mail has failed.">
            {mail.map(({ id, recipient, kind, status, attempts, lastError, createdAt }) => (
              <RecordCard
                key={id}
                title={`Mail to ${recipient}`}
                badge={status === 'failed' ? <Badge tone="accent">Given up</Badge> : <Badge>Still trying</Badge>}
                facts={{ Kind: kind, Written: when(createdAt), Attempts: attempts, 'Last error': lastError }}
              >
                <ActionButton act={() => retryMail(id)} done="The mail is being tried again">
                  Retry Mail
                </ActionButton>
              </RecordCard>
            ))}
          </Records>
        </>
      )}
    </Loaded>
  );
}
