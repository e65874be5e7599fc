// The bilingual edition. A translation here repeats its original's made-up words, so every other promise holds of it too.
import { expect } from 'vitest';
import { translatorWith } from '../../stand-ins/writer';
import { withModel } from '../writers';
import { wordsIn } from './life';
import { cut, expectNone, hidden } from './promises';

const TRANSLATOR = withModel(translatorWith());
const pick = (list, number) => list[number % list.length];
const passagesIn = ({ stories }) => stories.flatMap(({ passages }) => passages);
const typedIn = (review) => passagesIn(review).filter(({ correction }) => correction);

/** Holds after any step. */
export async function checkTranslations(life, { helper }) {
  if (!life.book.secondLanguage) return expect(life.stories.filter(({ translation }) => translation)).toEqual([]);
  const bodyOf = ({ paragraphs }) => paragraphs.flatMap(({ kind, text }) => (kind === 'text' ? [wordsIn(text)] : []));
  for (const story of life.stories.filter(({ translation }) => translation)) {
    expect(bodyOf(story.translation), 'translated from other words').toEqual(bodyOf(story));
  }
  const review = await helper.help('GET', '/api/translations');
  expectNone([...cut(life), ...hidden(life)], review, 'taken back, and among the translations');
  for (const { original, text } of passagesIn(review)) {
    expect(wordsIn(original), 'translated, and not in the original').toEqual(expect.arrayContaining(wordsIn(text)));
  }
}

export const TRANSLATION_ACTS = {
  async translate({ cast: { author, helper } }) {
    await author.ok('PUT', '/api/translations/language', { language: 'es' });
    const before = await helper.help('GET', '/api/translations');
    const visitor = Object.assign(Object.create(helper), { env: TRANSLATOR });
    const after = await visitor.ok('POST', helper.forHer('/api/translations/round'));
    expect(typedIn(after), 'corrections, after the model').toEqual(typedIn(before));
  },

  async typeTranslation({ cast: { author, helper } }, [which, undo]) {
    const story = pick((await helper.help('GET', '/api/translations')).stories, which);
    if (!story) return;
    const passages = story.passages.map(({ original }) => ({
      original,
      text: `A mano ${'!'.repeat(undo % 5)}: ${original}`,
    }));
    const before = await author.ok('GET', '/api/book');
    const { id } = await helper.help('POST', '/api/translations/corrections', {
      story: story.key,
      passages,
      confirmed: true,
    });
    if (!id) return;
    const { helperActions } = await author.ok('GET', '/api/family');
    expect(helperActions.filter(({ subjectId }) => subjectId === id)).toMatchObject([{ kind: 'translation' }]);
    if (undo % 3 > 0) return;
    await author.ok('DELETE', `/api/translations/corrections/${id}`);
    expect(await author.ok('GET', '/api/book')).toEqual(before);
  },

  keepToOneLanguage: ({ call }) => call('PUT', '/api/translations/language', { language: null }),
};
