import { OWN_STORY } from '../../schema/answers';
import { tellingWords } from '../../schema/cuts';
import { TITLED_FROM_CHARACTERS, titlesOf } from '../language/title';
import type { Manuscript } from './manuscript';
import type { Shown } from './threads';

/**
 * Gives each story her title, or else one that no story before it has. That is made from the story as it now stands, so
 * it cannot hold a word that she has cut.
 */
export function storyTitler({ author, arrangement, told }: Manuscript): (story: Shown) => string {
  const used = new Set<string>();
  return ({ answerId, at, paragraphs }) => {
    const answer = told.get(answerId);
    const sent = answer?.origin === 'own' && answer.questionText !== OWN_STORY ? answer.questionText : undefined;
    const hers = at ? at.title : (arrangement.stories?.[answerId]?.title ?? sent);
    if (hers) return hers;
    const body = paragraphs.filter(({ kind }) => kind === 'text').slice(0, 4);
    const titles = titlesOf(
      body.map(({ text }) => text.slice(0, TITLED_FROM_CHARACTERS + 1)).join('\n'),
      author.language,
    );
    const reworded = body.filter(({ writer }) => writer === 'model').flatMap(({ sources }) => sources);
    const said = reworded.length > 0 && tellingWords([...new Set(reworded)].map((id) => told.get(id)?.text).join(' '));
    const title =
      titles.find((one) => !used.has(one) && (!said || tellingWords(one).isSubsetOf(said))) ?? titles.at(-1) ?? '';
    used.add(title);
    return title;
  };
}
