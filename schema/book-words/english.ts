import { DEFAULT_TITLE } from '../book';
import { ALBUM_TITLE, MATTER_TITLES, namesIn } from '../matter';
import { headingOf } from '../other-voices';
import { STAGES } from '../stages';
import type { BookWords } from './table';

export const ENGLISH: BookWords = {
  title: DEFAULT_TITLE,
  smallBookTitle: 'What Matters Most',
  by: (name) => `by ${name}`,
  chapter: 'Chapter',
  chapters: Object.fromEntries(STAGES.map(({ id, name }) => [id, name])) as BookWords['chapters'],
  newChapter: 'New Chapter',
  ages: (from, to) => (to === null ? `Ages ${from}+` : `Ages ${from}-${to}`),
  continued: (title) => (title ? `${title}, continued` : 'Continued'),
  contents: 'Contents',
  matter: MATTER_TITLES,
  album: ALBUM_TITLE,
  voices: 'Other Voices',
  remembers: (name) => headingOf({ name }),
  translation: {
    model: 'Machine translation',
    corrected: 'Machine translation, corrected by hand',
    people: 'Translation',
  },
  scan: 'Scan to hear this story',
  hear: (part) => (part === 1 ? 'Hear this story' : `Hear part ${part}`),
  born: (place) => (place ? `Born in ${place}` : 'Born'),
  livedIn: (place) => `Lived in ${place}`,
  kin: {
    grandparents: 'Grandparents',
    parents: 'Parents',
    auntsAndUncles: 'Aunts and uncles',
    siblings: 'Sisters and brothers',
    cousins: 'Cousins',
    husband: 'Husband',
    wife: 'Wife',
    partner: 'Partner',
    children: 'Children',
    niecesAndNephews: 'Nieces and nephews',
    grandchildren: 'Grandchildren',
  },
  relations: {},
  surnameIn: (name) => namesIn(name).at(-1) ?? '',
  photo: { alone: 'Photograph', ofStory: 'A photo for this story', inAlbum: 'A photo in the album' },
  landmarks: { cover: 'Cover', toc: 'Contents', bodymatter: 'Beginning' },
  accessibility: {
    text: 'The text can be enlarged and read aloud, and is navigated by its headings.',
    described: 'Each photo has its caption as alternative text.',
    undescribed: 'Some photos have no description.',
  },
};
