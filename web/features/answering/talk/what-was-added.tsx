import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { joinParagraphs, sourcesOf } from '../../../../schema/book';
import { counted } from '../../../lib/figures';
import { Card } from '../../../ui/card';
import { Loading } from '../../../ui/loading';
import { Notice } from '../../../ui/notice';
import { bookQuery } from '../../book/api';
import { answersQuery } from '../responses/api';

/** Read from the book itself, so that it claims nothing that is not there. */
export function WhatWasAdded({ questionIds }: { questionIds: string[] }): ReactNode {
  const [book, answers] = [useQuery(bookQuery), useQuery(answersQuery)];
  if (questionIds.length === 0)
    return <p>Nothing was added this time. Your questions will be here when you want them.</p>;
  if (book.isPending || answers.isPending) return <Loading>Opening your book...</Loading>;
  const saved = answers.data?.filter(({ questionId }) => questionIds.includes(questionId)) ?? [];
  const added = (book.data?.chapters ?? []).flatMap(({ title, stories }) =>
    stories.filter((story) => saved.some(({ id }) => sourcesOf(story).includes(id))).map((story) => ({ title, story })),
  );
  const kept = saved.filter(({ visibility }) => visibility === 'private').length;
  const waiting = questionIds.length - saved.length;
  return (
    <>
      {added.length > 0 && (
        <h2 className="text-heading">{counted(added.length, 'story', 'stories')} added to your book</h2>
      )}
      {added.map(({ title, story }) => (
        <Card key={story.id} className="space-y-2">
          <p className="eyebrow">{title}</p>
          <p className="her-words line-clamp-6 whitespace-pre-line">{joinParagraphs(story.paragraphs)}</p>
        </Card>
      ))}
      {kept > 0 && <Notice title={`${counted(kept, 'story is', 'stories are')} kept private, in My Responses`} />}
      {waiting > 0 && (
        <Notice title={`${counted(waiting, 'answer is', 'answers are')} safe, and not in your book yet`}>
          <p>Anything that is not sent or written down by itself waits for you in My Responses.</p>
        </Notice>
      )}
    </>
  );
}
