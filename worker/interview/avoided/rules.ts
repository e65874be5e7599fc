import type { AskedQuestion } from '../../../schema/answers';
import type { avoidedTopics } from '../../../schema/tables/interview';
import { wordSet } from '../../language/english/words';
import { standIn, wordsOf } from '../../language/wording';

export type Avoided = Pick<typeof avoidedTopics.$inferSelect, 'id' | 'kind' | 'value' | 'label'>;

/** Words that point at nothing by themselves. */
const SLIGHT = wordSet(`a an the my your our his her their i me you we us it is was were had have did do don t not no
  and or of to in on at for with from about when what how that this any anything ask please new old first last late
  time years day days being big little older younger best ex de la el le mi ma mon mein meine der die das`);

/** Ruling out any word before a colon rules out the whole line. */
const KINDRED = [
  'mother mom mum mama mamma mommy mummy: parent',
  'father dad daddy papa: parent',
  'parent: mother father mom mum dad',
  'grandmother grandma granny nana: grandparent',
  'grandfather grandpa granddad: grandparent',
  'brother: sibling',
  'sister: sibling',
  'husband wife spouse marriage married divorce: wedding marry partner',
  'children kid: son daughter baby',
  'war army military: soldier navy wartime',
  'death died dying: funeral grief',
  'religion church faith: god pray prayer worship',
].map((line) => ({ names: stemsOf(line.split(':')[0] ?? ''), all: stemsOf(line) }));

/** A question has one theme, but may stray into another. These words give away those that hurt most. */
const THEME_WORDS = new Map(
  Object.entries({
    family: `family mother father mom mum dad parent brother sister sibling son daughter aunt uncle cousin grandmother
      grandfather grandma grandpa grandparent grandchildren relative husband wife`,
    love: 'husband wife spouse marriage married marry wedding sweetheart boyfriend girlfriend romance divorce',
    friends: 'friend friendship neighbor neighbour',
    learning: 'school teacher classroom college university',
    work: 'job boss career wage',
    money: 'money debt wage salary afford',
    health: 'health illness sick doctor hospital cancer surgery',
    hardship: 'death died funeral grief loss',
    beliefs: 'religion church faith god pray prayer worship',
  }).map(([theme, words]) => [theme, stemsOf(words)]),
);

function stem(word: string): string {
  return word.replace(/(?<=.{3})s$/, '').replace(/(?<=.{4})(?:ing|ed|e)$/, '');
}

function stemsOf(text: string): string[] {
  return wordsOf(text).map(stem);
}

/** Any one telling word is enough: "my husband Frank" rules out both "your husband" and "Frank". */
function namesSubject(said: string[], subject: string): boolean {
  const telling = wordsOf(subject)
    .filter((word) => word.length > 1 && !SLIGHT.has(word))
    .map(stem);
  const kindred = KINDRED.filter(({ names }) => names.some((name) => telling.includes(name))).flatMap(({ all }) => all);
  return standIn(stemsOf(subject), said) || [...telling, ...kindred].some((word) => said.includes(word));
}

/** In doubt it says yes, since another question is always at hand. */
export function touchesAvoided(text: string, avoided: Avoided[]): boolean {
  if (avoided.length === 0) return false;
  const said = stemsOf(text);
  return avoided.some(({ kind, value }) =>
    kind === 'subject' ? namesSubject(said, value) : THEME_WORDS.get(value)?.some((word) => said.includes(word)),
  );
}

export function isAvoided({ id, theme, question, prompt, subject = '' }: AskedQuestion, avoided: Avoided[]): boolean {
  return (
    avoided.some(({ kind, value }) => kind !== 'subject' && value === (kind === 'theme' ? theme : id)) ||
    touchesAvoided(`${question} ${prompt} ${subject}`, avoided)
  );
}
