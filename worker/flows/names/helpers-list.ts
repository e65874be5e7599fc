import type { NameList } from '../../../schema/names';
import type { Actor } from '../../accounts/actor';
import { isComplete, selectAnswers } from '../../answers/answers';
import { gatherNames } from '../../language/names';
import type { Services } from '../../platform/services';

const MAX_NAMES = 500;

/** Only from the stories that a helper may read. Her corrections may be of names in the others, so none is listed. */
export async function namesForHelper({ db }: Services, actor: Actor): Promise<NameList> {
  const texts = (await selectAnswers(db, actor, isComplete)).map(({ text }) => text);
  return { names: gatherNames(texts, actor.author.language).slice(0, MAX_NAMES), corrections: [] };
}
