import { locales } from '#messages/runtime';
import { isUnasked, OWN_STORY } from '../../schema/answers';
import { bookWords } from '../../schema/book-words/words';
import { BROUGHT_STORY } from '../../schema/bring';
import { tellingWords } from '../../schema/cuts';
import { languageOf } from '../answers/language';
import { TITLED_FROM_CHARACTERS, titlesOf } from '../language/title';
import type { Manuscript } from './manuscript';
import type { Shown } from './threads';

const UNTITLED = [OWN_STORY, BROUGHT_STORY];

/** The page that brings a long story in parts marks the later ones in its own language, which may be a helper's. */
function continuedIn(language: string, title: string): string {
  const first = title.slice(0, Math.max(0, title.lastIndexOf(','), title.lastIndexOf(' (')));
  const isMarked = locales.some((locale) => title === bookWords(locale).continued(first));
  return isMarked ? bookWords(language).continued(first) : title;
}

/**
 * Gives each story her title, or else one that no story before it has. That is made from the story as it now stands, so
 * it cannot hold a word that she has cut.
 */
export function storyTitler({ author, arrangement, told }: Manuscript): (story: Shown) => string {
  const used = new Set<string>();
  return ({ answerId, at, paragraphs }) => {
    const answer = told.get(answerId);
    const sent =
      answer && isUnasked(answer) && !UNTITLED.includes(answer.questionText)
        ? continuedIn(languageOf(answer, author), answer.questionText)
        : undefined;
    const hers = at ? at.title : (arrangement.stories?.[answerId]?.title ?? sent);
    if (hers) return hers;
    const body = paragraphs.filter(({ kind }) => kind === 'text').slice(0, 4);
    const titles = titlesOf(
      body.map(({ text }) => text.slice(0, TITLED_FROM_CHARACTERS + 1)).join('\n'),
      languageOf(answer, author),
    );
    const reworded = body.filter(({ writer }) => writer === 'model').flatMap(({ sources }) => sources);
    const said = reworded.length > 0 && tellingWords([...new Set(reworded)].map((id) => told.get(id)?.text).join(' '));
    const title =
      titles.find((one) => !used.has(one) && (!said || tellingWords(one).isSubsetOf(said))) ?? titles.at(-1) ?? '';
    used.add(title);
    return title;
  };
}
