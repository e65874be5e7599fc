import type { AskedQuestion } from '../../../schema/answers';
import type { avoidedTopics } from '../../../schema/tables/interview';
import { namesSubject, namesTheme, stemsOf } from '../../language/rules';
import { SUBJECTS, slugOf } from '../../questions/bank/subjects';

export type Avoided = Pick<typeof avoidedTopics.$inferSelect, 'id' | 'kind' | 'value' | 'label'>;

/** In doubt it says yes, since another question is always at hand. */
export function touchesAvoided(text: string, avoided: Avoided[]): boolean {
  if (avoided.length === 0) return false;
  const said = stemsOf(text);
  return avoided.some(({ kind, value }) => (kind === 'subject' ? namesSubject(said, value) : namesTheme(said, value)));
}

export function isAvoided(asked: AskedQuestion, avoided: Avoided[]): boolean {
  if (avoided.length === 0) return false;
  const { id, origin, theme, question, prompt, subject = '' } = asked;
  const about = SUBJECTS.filter((one) => one.slugs.has(slugOf(id)) || (origin === 'follow-up' && one.theme === theme));
  return (
    avoided.some(({ kind, value }) => kind !== 'subject' && value === (kind === 'theme' ? theme : id)) ||
    touchesAvoided(`${question} ${prompt} ${subject}`, avoided) ||
    about.some(({ words }) =>
      touchesAvoided(
        words,
        avoided.filter(({ kind }) => kind === 'subject'),
      ),
    )
  );
}
