import { fold } from '../../../schema/words';
import type { InterviewRules } from '../hearing';

/** Under the English keys that are stored. The usual word comes first. */
const WORDS: Record<string, string> = {
  mother: 'madre mamá mami mamita',
  father: 'padre papá papi papito',
  grandmother: 'abuela abuelita',
  grandfather: 'abuelo abuelito',
  'great-grandmother': 'bisabuela',
  'great-grandfather': 'bisabuelo',
  aunt: 'tía',
  uncle: 'tío',
  'great-aunt': 'tía-abuela',
  'great-uncle': 'tío-abuelo',
  stepmother: 'madrastra',
  stepfather: 'padrastro',
  godmother: 'madrina',
  godfather: 'padrino',
  'mother-in-law': 'suegra',
  'father-in-law': 'suegro',
  sister: 'hermana hermanita',
  brother: 'hermano hermanito',
  'half-sister': 'media-hermana',
  'half-brother': 'medio-hermano',
  stepsister: 'hermanastra',
  stepbrother: 'hermanastro',
  'sister-in-law': 'cuñada',
  'brother-in-law': 'cuñado',
  cousin: 'primo prima primo-hermano prima-hermana',
  friend: 'amigo amiga compadre comadre',
  husband: 'esposo marido',
  wife: 'esposa mujer',
  partner: 'pareja',
  son: 'hijo hijito',
  daughter: 'hija hijita',
  stepson: 'hijastro',
  stepdaughter: 'hijastra',
  grandson: 'nieto',
  granddaughter: 'nieta',
  'great-grandson': 'bisnieto',
  'great-granddaughter': 'bisnieta',
  nephew: 'sobrino',
  niece: 'sobrina',
  'son-in-law': 'yerno',
  'daughter-in-law': 'nuera',
  teacher: 'maestro maestra profesor profesora',
  neighbor: 'vecino vecina',
  boss: 'jefe jefa patrón patrona',
};

/** By the word without its accents. */
export const RELATIONS = new Map(
  Object.entries(WORDS).flatMap(([relation, words]) =>
    words
      .split(' ')
      .map((word) => word.replace('-', ' '))
      .map((word) => [fold(word), { relation, word }] as const),
  ),
);

/** The stored key does not say whether these are men or women. */
const EITHER: Record<string, string> = {
  cousin: 'su primo o prima',
  friend: 'su amigo o amiga',
  teacher: 'su maestro o maestra',
  neighbor: 'su vecino o vecina',
  boss: 'su jefe o jefa',
};
export const isOfEitherSex = (relation: string): boolean => relation in EITHER;

export const labelOf: InterviewRules['labelOf'] = ({ name, relation }) => {
  const key = relation ?? '';
  const word = [...RELATIONS.values()].find((one) => one.relation === key)?.word;
  if (!word || isOfEitherSex(key)) return name ?? (word && EITHER[key]) ?? 'esa persona';
  return name && key === 'partner' ? name : `su ${word} ${name ?? ''}`.trim();
};
