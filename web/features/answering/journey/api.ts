import { queryOptions } from '@tanstack/react-query';
import type { StageProgress } from '../../../../schema/progress';
import { api, json } from '../../../lib/api';
import { STORY } from '../../../lib/query-client';

export const progressQuery = queryOptions({
  queryKey: [STORY, 'progress'],
  queryFn: (): Promise<StageProgress[]> => json(api.user.progress.$get()),
  staleTime: 0,
});
