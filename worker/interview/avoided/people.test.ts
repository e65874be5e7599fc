import { expect, test } from 'vitest';
import { rulesFor } from '../../language/rules';
import { waysToName } from './people';
import { touchesAvoided } from './rules';

test.each([
  ['en-US', 'What was your stepfather like?', 'What was your school like?'],
  ['es-MX', '¿Cómo era su padrastro?', '¿Cómo era su escuela?'],
])('in %s, someone to be left alone rules out only the questions that name them', (language, naming, other) => {
  const ways = waysToName({ name: null, relation: 'stepfather' }, rulesFor(language).interview);
  expect([touchesAvoided(naming, ways), touchesAvoided(other, ways)]).toEqual([true, false]);
});
