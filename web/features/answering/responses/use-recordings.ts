import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import type { Recording } from '../../../../schema/voice';
import { refresh } from '../../../lib/query-client';
import { recordingsQuery } from '../playback/api';
import { answersQuery } from './api';

/** Her recordings. As their words are written down, her answers are read again to show them. */
export function useRecordings(): UseQueryResult<Recording[]> {
  const query = useQuery(recordingsQuery);
  const waiting = query.data?.reduce((sum, recording) => sum + recording.waiting, 0) ?? 0;
  const before = useRef(waiting);
  useEffect(() => {
    if (waiting < before.current) void refresh(answersQuery.queryKey);
    before.current = waiting;
  }, [waiting]);
  return query;
}
