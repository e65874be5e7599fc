import { expect, it } from 'vitest';
import { findMisspelled } from './spelling';

const found = (text: string, from: string, to: string, language: string): string[] =>
  findMisspelled(text, from, to, language).map((swap) => swap.found);

it('finds a Spanish name with or without its accents, unless it is right already', () => {
  expect(found('Ines, Inés, ínes, Ine\u0301z', 'Ines', 'Inés', 'es-MX')).toEqual(['Ines', 'ínes']);
  expect(found('Jose Guell y Jose\u0301 Güell', 'José Güell', 'Pepe', 'es-MX')).toHaveLength(2);
});

it('does not take ñ for n', () => {
  expect(found('Peña, pena, Pen\u0303a', 'Peña', 'Piña', 'es-ES')).toEqual(['Peña', 'Pen\u0303a']);
  expect(found('Peña, pena, Pen\u0303a', 'Pena', 'Piña', 'es-ES')).toEqual(['pena']);
});

it('tells accents apart in English', () => {
  expect(found('Renee and Renée', 'Renee', 'Rena', 'en-US')).toEqual(['Renee']);
});
