import { useMutation, useQuery } from '@tanstack/react-query';
import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { allowAgain, avoidedQuery } from '../../answering/interview/api';
import { TopicForm } from '../../answering/interview/topic-form';
import { ProfileCard } from './profile-card';

const KINDS = { theme: 'The whole theme', subject: 'Anything about', question: 'One question' };

export function AvoidedTopics(): ReactNode {
  const avoided = useQuery(avoidedQuery);
  const allowing = useMutation({
    mutationFn: ({ id }: { id: string; label: string }) => allowAgain(id),
    retry: retryPassing,
  });

  return (
    <ProfileCard
      title="Topics to Leave Alone"
      icon={Hand}
      lead="We keep these out of your questions. What you have already told stays in your book."
    >
      <Loaded query={avoided} loading="Loading your list..." failure="We could not load your list">
        {(topics) => (
          <div aria-live="polite">
            {topics.length === 0 && <p className="text-faded">You have not ruled anything out.</p>}
            <ul className="divide-y divide-rule">
              {topics.map((topic) => (
                <li key={topic.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3 first:pt-0">
                  <p className="min-w-0 flex-1 basis-[12rem] wrap-anywhere">
                    <span className="block text-small text-faded">{KINDS[topic.kind]}</span>
                    {topic.label}
                  </p>
                  <Button size="small" onPress={() => allowing.mutate(topic)}>
                    Allow Again<span className="sr-only">: {topic.label}</span>
                  </Button>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Loaded>
      {allowing.isSuccess && (
        <Notice tone="success">
          <p>“{allowing.variables.label}” is off your list.</p>
        </Notice>
      )}
      {allowing.isError && <FailureNotice title="We could not change your list" error={allowing.error} />}
      <TopicForm label="Add a name or topic" onAdded={allowing.reset} />
    </ProfileCard>
  );
}
