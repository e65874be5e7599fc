import { queryOptions } from '@tanstack/react-query';
import type { Site } from '../../schema/site';
import { api, json } from './api';

export const siteQuery = queryOptions({ queryKey: ['site'], queryFn: (): Promise<Site> => json(api.site.$get()) });
