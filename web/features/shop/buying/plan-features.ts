import { useQuery } from '@tanstack/react-query';
import { m } from '#messages';
import { siteQuery } from '../../../lib/site';

/** The conversation is called AI only where a model holds it. */
export function useAuthorFeatures(): string[] {
  const byModel = useQuery(siteQuery).data?.writer === 'model';
  return [
    byModel ? m.plan_features_ai_driven_conversation() : m.plan_features_guided_conversation(),
    m.plan_features_follow_ups_for(),
    m.plan_features_chapter_creation(),
    m.plan_features_autobiography_generation(),
    m.plan_features_pdf_ebook_and(),
    byModel ? m.plan_features_advanced_narrative_techniques() : m.plan_features_your_own_words(),
  ];
}

export const LEGACY_FEATURES = [
  m.plan_features_1_professional_hardback(),
  m.plan_features_3_softback_copies(),
  m.plan_features_custom_photo_integration(),
  m.plan_features_cover_design(),
  m.plan_features_premium_printing_and(),
];
