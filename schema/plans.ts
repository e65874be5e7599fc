import { m } from '#messages';

/** Lowest first. */
export const TIERS = ['storyteller', 'author', 'legacy'] as const;
export type Tier = (typeof TIERS)[number];

export const PLANS: Record<Tier, { name: () => string; dollars: number }> = {
  storyteller: { name: m.plan_storyteller, dollars: 0 },
  author: { name: m.plan_author, dollars: 69 },
  legacy: { name: m.plan_legacy, dollars: 149 },
};

/** An author whose every grant was revoked is a storyteller: she keeps her stories and can add to them. */
export function highestTier(granted: readonly Tier[]): Tier {
  return TIERS.findLast((tier) => granted.includes(tier)) ?? 'storyteller';
}

export type Ability = 'interview' | 'book' | 'print';

export function may(plan: { subscriptionTier: Tier; isPremium: boolean }, ability: Ability): boolean {
  switch (ability) {
    case 'interview':
      return plan.subscriptionTier !== 'storyteller' || plan.isPremium;
    case 'book':
      return plan.subscriptionTier !== 'storyteller';
    case 'print':
      return plan.subscriptionTier === 'legacy';
  }
}
