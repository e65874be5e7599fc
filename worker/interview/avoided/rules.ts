import type { AskedQuestion } from '../../../schema/answers';
import type { avoidedTopics } from '../../../schema/tables/interview';
import { wordSet } from '../../../schema/words';
import { namesSubject, namesTheme, stemsOf } from '../../language/rules';
import { wordsOf } from '../../language/tokens';
import { SUBJECTS, slugOf } from '../../questions/bank/subjects';
import { translationFor, worded } from '../../questions/wording';

export type Avoided = Pick<typeof avoidedTopics.$inferSelect, 'id' | 'kind' | 'value' | 'label'> & {
  /** Hers. Left out, it is English. */
  language?: string;
};

/** The subject as she named it and, in a language that has the questions, its kindred words there and in English. */
function waysToSay({ value, language = 'en' }: Avoided): string[] {
  const subjects = translationFor(language)?.subjects;
  if (!subjects) return [value];
  const slight = wordSet(subjects.slight);
  const telling = wordsOf(value).filter((word) => !slight.has(word));
  const kindred = subjects.kindred.flatMap((line) => {
    const [names = '', others = ''] = line.split(':');
    return wordSet(names).isDisjointFrom(new Set(telling)) ? [] : others;
  });
  return [telling.length > 0 ? telling.join(' ') : value, ...kindred];
}

/** A theme is known by English words, and so is a relation from her people and years. */
const isInHerWords = ({ kind, language }: Avoided): boolean => kind === 'subject' && language !== undefined;

/** In doubt it says yes, since another question is always at hand. */
export function touchesAvoided(text: string, avoided: Avoided[]): boolean {
  if (avoided.length === 0) return false;
  const said = stemsOf(text);
  return avoided.some((one) =>
    one.kind === 'subject' ? waysToSay(one).some((way) => namesSubject(said, way)) : namesTheme(said, one.value),
  );
}

export function isAvoided(asked: AskedQuestion, avoided: Avoided[]): boolean {
  if (avoided.length === 0) return false;
  const { id, origin, theme, question, prompt, subject = '' } = asked;
  const hers = worded(asked, avoided[0]?.language ?? 'en');
  const about = SUBJECTS.filter((one) => one.slugs.has(slugOf(id)) || (origin === 'follow-up' && one.theme === theme));
  return (
    avoided.some(({ kind, value }) => kind !== 'subject' && value === (kind === 'theme' ? theme : id)) ||
    touchesAvoided(`${question} ${prompt} ${subject}`, avoided) ||
    (hers.question !== question && touchesAvoided(`${hers.question} ${hers.prompt}`, avoided.filter(isInHerWords))) ||
    about.some(({ words }) =>
      touchesAvoided(
        words,
        avoided.filter(({ kind }) => kind === 'subject'),
      ),
    )
  );
}
