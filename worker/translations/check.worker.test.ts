// In workerd, since the names of months and countries come from its Intl.
import { expect, test } from 'vitest';
import { checkTranslation } from './check';

const found = (original, text, renamed = []) =>
  checkTranslation({ original, from: 'es', text, into: 'en', renamed }).map(({ kind, words = '' }) =>
    `${kind} ${words}`.trim(),
  );

test.each([
  ['Nací en mil novecientos cuarenta y dos, en Jalisco.', 'I was born in 1942, in Jalisco.'],
  ['En el cincuenta y ocho nos fuimos a Estados Unidos.', 'In ’58 we left for the United States.'],
  ['Mi tía Inés venía los domingos, de marzo a mayo.', 'My Aunt Inés came on Sundays, from March to May.'],
  ['Llegamos a España un lunes de enero.', 'We reached Spain on a Monday in January.'],
  ['Era un poeta nicaragüense y hablaba francés.', 'He was a Nicaraguan poet and spoke French.'],
  ['En los años cincuenta teníamos una docena de gallinas.', 'In the fifties we had a dozen hens.'],
  ['La casa de don Ramón costó 1.500 pesos, gracias a Dios.', 'Don Ramón’s house cost 1,500 pesos, thank God.'],
  ['Un día mi mamá se fue por un año.', 'One day Mom went away for a year.'],
  ['Tuve cinco hijos: tres varones y dos hijas.', 'I had five children: three sons and two daughters.'],
  ['Fui a Italia con D. Crisanto.', 'I went to Italy with Don Crisanto.'],
  ['Julio nació en julio.', 'Julio was born in July.'],
  ['El molino viejo', 'The Old Threshing Mill'],
])('“%s” agrees with its translation, either way', (spanish, english) => {
  expect(found(spanish, english)).toEqual([]);
  expect(checkTranslation({ original: english, from: 'en', text: spanish, into: 'es' })).toEqual([]);
});

test.each([
  ['Nací en 1942.', 'I was born in 1943.', ['lost 1942', 'added 1943']],
  ['Éramos siete en la casa.', 'There were many of us at home.', ['lost siete']],
  ['Vivía con Juan en Jalisco.', 'I lived with John in Jalisco.', ['lost Juan', 'added John']],
  ['Vivía en Zacatecas.', 'I lived in Monterrey.', ['lost Zacatecas', 'added Monterrey']],
  ['Fue en junio.', 'It was in July.', ['lost junio', 'added July']],
  ['Fuimos a Suecia.', 'We went to Switzerland.', ['lost Suecia', 'added Switzerland']],
  ['Vino con Mariana.', 'She came with Marisol.', ['lost Mariana', 'added Marisol']],
  ['Vino mi vecino.', 'My neighbor Mr. Brown came.', ['added Brown']],
  [
    'Tengo dos hermanos y tres hermanas.',
    'I have three brothers and two sisters.',
    ['lost dos', 'lost tres', 'added three', 'added two'],
  ],
  ['Llovió.', 'It rained, and we were all very sad about it for the rest of the summer.', ['length']],
  ['La casa era de adobe y de teja.', 'La casa era de adobe y de teja.', ['untranslated']],
])('“%s” is not “%s”', (spanish, english, expected) => {
  expect(found(spanish, english)).toEqual(expected);
});

test('a place may have its own name in the other language if the model says so, and a first name may not', () => {
  const renamed = [
    { original: 'Londres', translation: 'London' },
    { original: 'Juan', translation: 'John' },
  ];
  expect(found('Fui a Londres con Juan.', 'I went to London with John.', renamed)).toEqual(['lost Juan', 'added John']);
  expect(found('Fui a Londres.', 'I went abroad.', renamed)).toEqual(['lost Londres']);
});

test('a language without rules of its own is held to its figures', () => {
  const check = (text) => checkTranslation({ original: 'W 1950 mieliśmy dwa konie.', from: 'pl', text, into: 'en' });
  expect(check('In 1950 we had two horses.')).toEqual([]);
  expect(check('In 1960 we had two horses.')).toHaveLength(2);
});
