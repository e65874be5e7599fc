import { PLANS, TIERS, type Tier } from '../../../schema/plans';

export const PLAN_OPTIONS = TIERS.map((value) => ({ value, label: PLANS[value].name() }));

export function chosenPlan(value: string): Tier {
  const plan = TIERS.find((tier) => tier === value);
  if (!plan) throw new Error(`${value} is not a plan`);
  return plan;
}
