import { wordSet } from '../../../schema/words';
import { standIn, wordsOf } from '../tokens';
import { RELATIONS } from './relations';

/** Words that point at nothing by themselves. */
const SLIGHT = wordSet(`a an the my your our his her their i me you we us it is was were had have did do dont not no
  and or of to in on at for with from about when what how that this any anything ask please new old first last late
  time years day days being big little older younger best ex de la el le mi ma mon mein meine der die das`);

/** Ruling out any word before a colon rules out the whole line. */
const KINDRED = [
  'mother: parent',
  'father: parent',
  'parent: mother father',
  'grandmother: grandparent',
  'grandfather: grandparent',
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
    family: `family mother father parent brother sister sibling son daughter aunt uncle cousin grandmother
      grandfather grandparent grandchildren relative husband wife`,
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

/** "Mom" and "mother" have one stem. */
function stem(word: string): string {
  return (RELATIONS.get(word)?.relation ?? word).replace(/(?<=.{3})s$/, '').replace(/(?<=.{4})(?:ing|ed|e)$/, '');
}

export function stemsOf(text: string): string[] {
  return wordsOf(text).map(stem);
}

/** Any one telling word is enough: "my husband Frank" rules out both "your husband" and "Frank". */
export function namesSubject(said: string[], subject: string): boolean {
  const telling = wordsOf(subject)
    .filter((word) => word.length > 1 && !SLIGHT.has(word))
    .map(stem);
  const kindred = KINDRED.filter(({ names }) => names.some((name) => telling.includes(name))).flatMap(({ all }) => all);
  return standIn(stemsOf(subject), said) || [...telling, ...kindred].some((word) => said.includes(word));
}

export function namesTheme(said: string[], theme: string): boolean {
  return THEME_WORDS.get(theme)?.some((word) => said.includes(word)) ?? false;
}
