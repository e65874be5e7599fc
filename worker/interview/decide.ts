import type { Author } from '../../schema/accounts';
import type { Statement } from '../platform/database';
import type { Services } from '../platform/services';
import { chooseQuestion } from './choose';
import { consultModel } from './model/consult';
import type { Choice, Situation } from './situation';
import { acknowledged, needsConsent } from './staying';

/** Rules are the floor: a model may hear what they miss and word a question better, but it overrules none of them. */
export async function decide(
  services: Services,
  author: Author,
  asHeard: Situation,
  withModel: boolean,
): Promise<{ choice: Choice; noted: Statement[] }> {
  const byRulesAlone =
    needsConsent(asHeard.justTold?.gravity) || (asHeard.steer === 'more' && asHeard.newest?.isPrivate);
  const advice = withModel && !byRulesAlone ? await consultModel(services, author, asHeard) : undefined;
  const { situation = asHeard, choice: fromModel, noted = [] } = advice ?? {};
  const own = fromModel?.question.origin === 'follow-up' ? fromModel : chooseQuestion(situation);
  const choice = own.fillsGap ? own : (fromModel ?? own);
  return { choice: acknowledged(choice, situation), noted };
}
