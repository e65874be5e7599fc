import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { joinParagraphs, sourcesOf } from '../../../../schema/book';
import { Card } from '../../../ui/card';
import { Loading } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { bookQuery } from '../../book/api';
import { answersQuery } from '../responses/api';

/** Read from the book itself, so that it claims nothing that is not there. */
export function WhatWasAdded({ questionIds }: { questionIds: string[] }): ReactNode {
  const [book, answers] = [useQuery(bookQuery), useQuery(answersQuery)];
  if (questionIds.length === 0) return <p>{m.what_was_added_nothing_was_added()}</p>;
  if (book.isPending || answers.isPending) return <Loading>{m.what_was_added_opening_your_book()}</Loading>;
  const saved = answers.data?.filter(({ questionId }) => questionIds.includes(questionId)) ?? [];
  const added = (book.data?.chapters ?? []).flatMap(({ title, stories }) =>
    stories.filter((story) => saved.some(({ id }) => sourcesOf(story).includes(id))).map((story) => ({ title, story })),
  );
  const kept = saved.filter(({ visibility }) => visibility === 'private').length;
  const waiting = questionIds.length - saved.length;
  return (
    <>
      {added.length > 0 && <h2 className="text-heading">{m.what_was_added_story_added_to({ count: added.length })}</h2>}
      {added.map(({ title, story }) => (
        <Card key={story.id} className="space-y-2">
          <p className="eyebrow">{title}</p>
          <p className="her-words line-clamp-6 whitespace-pre-line">{joinParagraphs(story.paragraphs)}</p>
        </Card>
      ))}
      {kept > 0 && <Notice title={m.what_was_added_story_is_kept({ count: kept })} />}
      {waiting > 0 && (
        <Notice title={m.what_was_added_answer_is_safe({ count: waiting })}>
          <p>{m.what_was_added_anything_that_is()}</p>
        </Notice>
      )}
    </>
  );
}
