import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '../book/api';

/** The conversation is called AI only where a model holds it. */
export function useAuthorFeatures(): string[] {
  const byModel = useQuery(siteQuery).data?.writer === 'model';
  return [
    byModel ? 'AI-driven conversation' : 'Guided conversation',
    'Enhanced story depth, from follow-up questions',
    'Chapter creation',
    'Autobiography generation',
    'Downloadable PDF ebook and Word file',
    byModel ? 'Advanced narrative techniques' : 'Your own words, tidied and set in order',
  ];
}

export const LEGACY_FEATURES = [
  '1 professional hardback copy',
  '3 softback copies',
  'Custom photo integration',
  'Cover design',
  'Premium printing and binding',
];
