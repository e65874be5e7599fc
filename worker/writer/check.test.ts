import { describe, expect, it } from 'vitest';
import { checkCovers } from '../../schema/check';
import { checkPart } from './check';

const about = { language: 'en-US', authorNames: ['Edna Voss'] };
const kinds = (said, written, language = 'en-US', question = '') =>
  checkPart([{ text: written, sources: ['a'] }], [{ id: 'a', question, text: said }], { ...about, language }).map(
    ({ kind }) => kind,
  );

describe('a paragraph', () => {
  it.each([
    ['we left in nineteen fifty two', 'We left in 1952.'],
    ['We left in 1952.', "We left in '52."],
    ['it was nineteen oh five', 'It was 1905.'],
    ['in seventy one no seventy two', 'In 1972.'],
    ['a dozen eggs in the fifties', 'Twelve eggs in the 1950s.'],
    ['renee had a cat', 'Renée’s cat.'],
    ['betty mc allister came to my grandmas', "Betty McAllister came to Grandma's."],
    ['I hoped to go.', 'Edna Voss hoped to go.'],
    ['I hope you forgive me.', 'May you forgive me.'],
    ['I had three brothers and two sisters.', 'I had three brothers and two sisters, six children in all.'],
    ['we ran 200 ewes and 40 lambs', 'We ran 200 ewes and 40 lambs, 240 head.'],
    ['that was in 19, ah, 1952', 'That was in 1952.'],
    ['We had 12 packs, 12 packs we had.', 'We had twelve packs.'],
    ['I did not know him well.', 'I hardly knew him well.'],
    ["I didn't forgive him then.", 'I never forgave him then.'],
    ['Ruth met Tom there.', 'Tom met Ruth there.'],
    ['I worked from 1941 until 1957.', 'I worked for sixteen years, from 1941 until 1957.'],
    ['It was $500 for 5 days, for 4 days.', 'It was $500 for four days.'],
    ['Well Mmmm, we went.', 'We went.'],
    ['She said, "Where were you?" She said, "They want you."', '"Where were you? They want you," she said.'],
    ['His name was G-o-r-d-o-n N-u-n-n.', 'His name was Gordon Nunn.'],
    ['We took the Camino Real, the old Spanish road.', 'We took the old Spanish Camino Real.'],
    ['he said um come come home', '"Come home," he said, and "come home" it was.'],
  ])('may respell “%s” as “%s”', (said, written) => expect(kinds(said, written)).toEqual([]));

  it.each([
    ['name', 'The sun rose over Duluth.', 'The sun rose over Duluth. Rose was there.'],
    ['name', 'we may have gone', 'We went in May.'],
    ['name', 'We went.', 'Okafor went.'],
    ['name', 'I knew Mary Olsen and Ruth Berg.', 'I knew Mary Berg and Ruth Olsen.'],
    ['number', 'we had 52 cows', 'In 1952 we had 52 cows.'],
    ['number', 'In 1952.', 'In 1952, when I was 52.'],
    ['number', 'two brothers and three sisters', 'Three brothers and two sisters.'],
    ['quotation', 'He told me to go.', 'He said, ‘Get out.’'],
    ['quotation', 'He said go home.', '"Go home. "Never return," he said.'],
    ['quotation', 'He told me to go.', 'He said,“Get out.”'],
    ['number', 'three brothers and two sisters', 'Three brothers and five sisters.'],
    ['negation', 'I never forgave him.', 'I forgave him.'],
    ['negation', "We didn't go back there.", 'We went back there.'],
    ['negation', 'She was a happy child.', 'She was not a happy child.'],
    ['negation', 'We had no money then.', 'We had money then.'],
    ['roles', 'Ruth hit Tom with the broom.', 'Tom hit Ruth with the broom.'],
    ['roles', 'That spring he left me.', 'That spring I left him.'],
    [
      'roles',
      'My sister always looked after us, and my father taught my brother.',
      'My sister always looked after us, and my brother taught my father.',
    ],
    ['dropped', 'I went with Ingrid.', 'I went.'],
    ['dropped', 'we had nine cows', 'We had cows.'],
    ['shrunk', 'we baked bread, churned butter, hauled water, split wood and mended fences', 'We baked.'],
  ])('gets a %s objection when “%s” becomes “%s”', (kind, said, written) => {
    expect(kinds(said, written)).toContain(kind);
  });

  it('may take a name from the question, but not a quotation', () => {
    expect(kinds('She was kind.', 'Ingrid was kind.', 'en', 'What was Ingrid like?')).toEqual([]);
    expect(kinds('Yes.', '"Be brave."', 'en', 'Did she say be brave?')).toEqual(['quotation']);
  });

  it('is held to the answers it cites, and every answer must be cited', () => {
    const sources = [
      { id: 'a', question: '', text: 'We danced.' },
      { id: 'b', question: '', text: 'Ingrid sang.' },
    ];
    const drafts = [['a'], [], ['z']].map((ids) => ({ text: 'Ingrid danced.', sources: ids }));
    expect(checkPart(drafts, sources, about)).toMatchObject([
      { kind: 'name', paragraph: 0 },
      { kind: 'source', paragraph: 1 },
      { kind: 'source', paragraph: 2 },
      { kind: 'unused', source: 'b' },
    ]);
  });
});

describe('in other languages', () => {
  it.each([
    ['es', 'vivíamos en sevilla en 1952', 'Entonces vivíamos en Sevilla, en 1952.', []],
    ['es', 'vivíamos en sevilla', 'Vivíamos en Madrid.', ['name']],
    ['es', 'nací en mil novecientos cuarenta y dos', 'Nací en 1942.', []],
    ['es', 'llegamos en el cuarenta y dos', 'Llegamos en 1942.', []],
    ['es', 'tuve tres hijos y dos hijas', 'Tuve dos hijos y tres hijas.', ['number', 'number']],
    ['es', 'llegamos ese año', 'Llegamos en marzo de ese año.', ['name']],
    ['es', 'había una fiesta', 'Había una fiesta. Eulalia estaba allí.', ['name']],
    ['es', 'íbamos al río', 'Solíamos ir al río. Aquello era un paseo.', []],
    ['ru', 'Мы любили Москву.', 'Нам нравилась Москва.', []],
    ['de', 'Wir hatten 3 Kühe.', '„Wir hatten“ auf dem Hof 3 Kühe.', []],
    ['de', 'Wir hatten Kühe.', 'Wir hatten 4 Kühe: „sehr viele“.', ['number', 'quotation']],
  ])('%s: “%s” as “%s”', (language, said, written, expected) => {
    expect(kinds(said, written, language)).toEqual(expected);
  });

  it('says that German names go unchecked', () => {
    expect(checkCovers('de-DE')).toMatch(/names .* are not/);
  });
});
