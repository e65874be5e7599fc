import { useMutation, useQuery } from '@tanstack/react-query';
import { Hand } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { allowAgain, avoidedQuery } from '../../answering/interview/api';
import { TopicForm } from '../../answering/interview/topic-form';
import { ProfileCard } from './profile-card';

const KINDS = {
  theme: m.avoided_topics_whole_theme(),
  subject: m.avoided_topics_anything_about(),
  question: m.avoided_topics_one_question(),
};

export function AvoidedTopics(): ReactNode {
  const avoided = useQuery(avoidedQuery);
  const allowing = useMutation({
    mutationFn: ({ id }: { id: string; label: string }) => allowAgain(id),
    retry: retryPassing,
  });

  return (
    <ProfileCard title={m.avoided_topics_topics_to_leave()} icon={Hand} lead={m.avoided_topics_we_keep_these()}>
      <Loaded query={avoided} loading={m.avoided_topics_loading_your_list()} failure={m.avoided_topics_we_could_not()}>
        {(topics) => (
          <div aria-live="polite">
            {topics.length === 0 && <p className="text-faded">{m.avoided_topics_you_have_not()}</p>}
            <ul className="divide-y divide-rule">
              {topics.map((topic) => (
                <li key={topic.id} className="flex flex-wrap items-center gap-x-4 gap-y-2 py-3 first:pt-0">
                  <p className="min-w-0 flex-1 basis-[12rem] wrap-anywhere">
                    <span className="block text-small text-faded">{KINDS[topic.kind]}</span>
                    {topic.label}
                  </p>
                  <Button size="small" onPress={() => allowing.mutate(topic)}>
                    {m.avoided_topics_allow_again()}
                    <span className="sr-only">: {topic.label}</span>
                  </Button>
                </li>
              ))}
            </ul>
          </div>
        )}
      </Loaded>
      {allowing.isSuccess && (
        <Notice tone="success">
          <p>{m.avoided_topics_is_off_your({ label: allowing.variables.label })}</p>
        </Notice>
      )}
      {allowing.isError && <FailureNotice title={m.avoided_topics_we_could_not_change()} error={allowing.error} />}
      <TopicForm label={m.avoided_topics_add_name_or()} onAdded={allowing.reset} />
    </ProfileCard>
  );
}
