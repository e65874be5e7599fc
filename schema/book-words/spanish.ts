// Written by a model, and not yet read by a native speaker.
import { namesIn } from '../matter';
import type { BookWords } from './table';

const TITLE = /^(?:Don|Doña|Sra?|Srta|Señora?|Señorita|Dra?|Doctora?|Padre|Sor|Fray|Profesora?|Maestr[oa]|General)$/;
/** These follow a first name more often than they are surnames. */
const SECOND_NAME =
  /^(?:María|José|Luisa?|Antoni[oa]|Carlos|Manuel|Jesús|Carmen|Ángel|Pablo|Miguel|Francisco|Javier|Isabel|Teresa|Elena|Pilar|Rosa)$/;

/** "Juan de la Vega Ruiz" is filed under "Vega Ruiz": the first of two surnames, without its particle. */
function surnameIn(name: string): string {
  const words = namesIn(name).filter((word) => !TITLE.test(word));
  const first = words.slice(1).find((word) => !SECOND_NAME.test(word)) ?? words.at(-1);
  return first ? (new RegExp(`(?:^|\\P{L})(${first}(?!\\p{L}).*)`, 'u').exec(name)?.[1] ?? '') : '';
}

export const SPANISH: BookWords = {
  title: 'La historia de mi vida',
  smallBookTitle: 'Lo que más importa',
  by: (name) => `por ${name}`,
  chapter: 'Capítulo',
  chapters: {
    'early-childhood': 'Los primeros años',
    childhood: 'La niñez',
    'teenage-years': 'La adolescencia',
    'young-adulthood': 'La juventud',
    'building-a-life': 'Construir una vida',
    'middle-years': 'La madurez',
    'later-years': 'Los años recientes',
  },
  newChapter: 'Nuevo capítulo',
  ages: (from, to) => {
    if (to === null) return `Desde los ${from} años`;
    return from === 0 ? `Hasta los ${to} años` : `De los ${from} a los ${to} años`;
  },
  continued: (title) => (title ? `${title} (continuación)` : 'Continuación'),
  contents: 'Índice',
  matter: {
    foreword: 'Prólogo',
    afterword: 'Epílogo',
    timeline: 'Cronología',
    family: 'La familia',
    aboutAuthor: 'Nota biográfica',
    index: 'Índice de personas',
  },
  album: 'Álbum',
  voices: 'Otras voces',
  remembers: (name) => `${name} recuerda`,
  translation: {
    model: 'Traducción automática',
    corrected: 'Traducción automática, corregida a mano',
    people: 'Traducción',
  },
  scan: 'Escanee para escuchar',
  hear: (part) => (part === 1 ? 'Escuche esta historia' : `Escuche la parte ${part}`),
  born: (place) => (place ? `Nacimiento en ${place}` : 'Nacimiento'),
  livedIn: (place) => `Residencia en ${place}`,
  kin: {
    grandparents: 'Abuelos',
    parents: 'Padres',
    auntsAndUncles: 'Tíos',
    siblings: 'Hermanos',
    cousins: 'Primos',
    husband: 'Esposo',
    wife: 'Esposa',
    partner: 'Pareja',
    children: 'Hijos',
    niecesAndNephews: 'Sobrinos',
    grandchildren: 'Nietos',
  },
  relations: {
    mother: 'madre',
    father: 'padre',
    stepmother: 'madrastra',
    stepfather: 'padrastro',
    grandmother: 'abuela',
    grandfather: 'abuelo',
    'great-grandmother': 'bisabuela',
    'great-grandfather': 'bisabuelo',
    aunt: 'tía',
    uncle: 'tío',
    'great-aunt': 'tía abuela',
    'great-uncle': 'tío abuelo',
    godmother: 'madrina',
    godfather: 'padrino',
    sister: 'hermana',
    brother: 'hermano',
    'half-sister': 'media hermana',
    'half-brother': 'medio hermano',
    stepsister: 'hermanastra',
    stepbrother: 'hermanastro',
    husband: 'esposo',
    wife: 'esposa',
    partner: 'pareja',
    daughter: 'hija',
    son: 'hijo',
    stepdaughter: 'hijastra',
    stepson: 'hijastro',
    granddaughter: 'nieta',
    grandson: 'nieto',
    'great-granddaughter': 'bisnieta',
    'great-grandson': 'bisnieto',
    niece: 'sobrina',
    nephew: 'sobrino',
    'mother-in-law': 'suegra',
    'father-in-law': 'suegro',
    'sister-in-law': 'cuñada',
    'brother-in-law': 'cuñado',
    'daughter-in-law': 'nuera',
    'son-in-law': 'yerno',
    landlady: 'casera',
    // The English word does not say whether these are women or men.
    cousin: 'prima o primo',
    friend: 'amistad',
    teacher: 'docente',
    neighbor: 'del vecindario',
    boss: 'del trabajo',
    coach: 'del deporte',
    roommate: 'de la misma vivienda',
    mentor: 'guía',
  },
  surnameIn,
  photo: { alone: 'Fotografía', ofStory: 'Una foto de esta historia', inAlbum: 'Una foto del álbum' },
  landmarks: { cover: 'Cubierta', toc: 'Índice', bodymatter: 'Comienzo' },
  accessibility: {
    text: 'El texto se puede ampliar y leer en voz alta, y se recorre por sus títulos.',
    described: 'Cada foto lleva su pie como texto alternativo.',
    undescribed: 'Algunas fotos no tienen descripción.',
  },
};
