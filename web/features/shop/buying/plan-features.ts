import { useQuery } from '@tanstack/react-query';
import { siteQuery } from '../../../lib/site';

/** The conversation is called AI only where a model holds it. */
export function useAuthorFeatures(): string[] {
  const byModel = useQuery(siteQuery).data?.writer === 'model';
  return [
    byModel ? 'AI-driven conversation' : 'Guided conversation',
    'Follow-ups for more story depth',
    'Chapter creation',
    'Autobiography generation',
    'PDF ebook and Word file',
    byModel ? 'Advanced narrative techniques' : 'Your own words, gently tidied',
  ];
}

export const LEGACY_FEATURES = [
  '1 professional hardback copy',
  '3 softback copies',
  'Custom photo integration',
  'Cover design',
  'Premium printing and binding',
];
