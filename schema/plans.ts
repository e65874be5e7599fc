/** Lowest first. */
export const TIERS = ['storyteller', 'author', 'legacy'] as const;
export type Tier = (typeof TIERS)[number];

export const PLANS: Record<Tier, { name: string; dollars: number }> = {
  storyteller: { name: 'Storyteller', dollars: 0 },
  author: { name: 'Author', dollars: 69 },
  legacy: { name: 'Legacy', dollars: 149 },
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
