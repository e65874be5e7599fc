import { locales } from '#messages/runtime';
import type { Author } from '../../schema/accounts';
import { ageAt } from '../../schema/life';
import type { Opening } from '../../schema/requests/bring';
import { stageName } from '../../schema/stage-names';
import { STAGE_IDS, type StageId, stageAtAge } from '../../schema/stages';
import { whenItHappened } from '../language/time';
import { knownOf } from '../people/known';
import { birthIn } from '../people/life';
import { read } from '../platform/database';
import { inLocale } from '../platform/locale';
import type { Services } from '../platform/services';
import { questionTitled } from '../questions/told-elsewhere';

type Teller = Pick<Author, 'language' | 'disabledStages'> & { birthYear: number | null };

const namesOf = (id: StageId): string[] => locales.map((locale) => inLocale(locale, () => stageName(id).toLowerCase()));

/** Each goes by its own date or question. One with neither stays with the story before it, as a memoir runs on. */
export function chaptersFor(stories: Opening[], { language, disabledStages, birthYear }: Teller): StageId[] {
  const named = ({ title }: Opening): StageId | undefined =>
    STAGE_IDS.find((id) => namesOf(id).includes(title.trim().toLowerCase()));
  const dated = (text: string): StageId | undefined =>
    stageAtAge(ageAt(whenItHappened(text, language), birthYear) ?? -1);
  const own = stories
    .map((one) => named(one) ?? dated(one.title) ?? dated(one.opening) ?? questionTitled(one.title)?.questionStageId)
    .map((stageId) => (stageId && !disabledStages.includes(stageId) ? stageId : undefined));
  let last = own.find(Boolean) ?? 'childhood';
  return own.map((stageId) => {
    last = stageId ?? last;
    return last;
  });
}

export async function proposeChapters({ db }: Services, author: Author, stories: Opening[]): Promise<StageId[]> {
  const { year } = birthIn(await read(db, knownOf(db, author.id)), author.dateOfBirth);
  return chaptersFor(stories, { ...author, birthYear: year });
}
