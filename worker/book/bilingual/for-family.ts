import { storiesIn } from '../../../schema/book';
import type { Translation } from '../../../schema/translations';
import type { Actor } from '../../accounts/actor';
import type { Services } from '../../platform/services';
import { passagesOf, translationOf } from '../../translations/passages';
import { isBilingual } from '../../translations/translations';
import { bookOf } from '../assemble';
import { draftFor } from '../shared-book';

/** By answer, the translation of what the family's edition makes of it. */
export async function sharedTranslations(
  services: Services,
  actor: Actor,
): Promise<Map<string, Translation | undefined>> {
  if (!(await isBilingual(services, actor.authorId))) return new Map();
  const draft = await draftFor(services, actor);
  const { bilingual } = draft.manuscript;
  if (!bilingual) return new Map();
  const told = storiesIn(bookOf(draft))
    .flatMap((story) => passagesOf(story, actor.author.language, bilingual))
    .filter(({ kind }) => kind !== 'title')
    .flatMap((passage) => passage.sources.map((id) => ({ id, passage })));
  return new Map(
    [...Map.groupBy(told, ({ id }) => id)].map(([id, its]) => [id, translationOf(its.map(({ passage }) => passage))]),
  );
}
