import type { MatterPart } from '../matter';
import type { StageId } from '../stages';
import type { Translator } from '../translations';

export type KinGroup =
  | 'grandparents'
  | 'parents'
  | 'auntsAndUncles'
  | 'siblings'
  | 'cousins'
  | 'husband'
  | 'wife'
  | 'partner'
  | 'children'
  | 'niecesAndNephews'
  | 'grandchildren';

/** All that a book says for itself, in one language. None of it may assume the author's gender. */
export interface BookWords {
  title: string;
  smallBookTitle: string;
  by: (name: string) => string;
  /** Before its number. */
  chapter: string;
  chapters: Record<StageId, string>;
  newChapter: string;
  ages: (from: number, to: number | null) => string;
  /** For the rest of a story that was too long to bring in one piece. Its title may be empty. */
  continued: (title: string) => string;
  contents: string;
  matter: Record<MatterPart, string>;
  album: string;
  voices: string;
  remembers: (name: string) => string;
  /** Over a translation that is in this language. */
  translation: Record<Translator, string>;
  /** Beside a QR code. */
  scan: string;
  /** On the link to a story's first recording, its second, and so on. */
  hear: (part: number) => string;
  born: (place: string | null) => string;
  livedIn: (place: string) => string;
  kin: Record<KinGroup, string>;
  /** By the English word under which a relation is stored. One that is not here is printed as it was given. */
  relations: Record<string, string>;
  /** The part of a full name that the index files it under. */
  surnameIn: (name: string) => string;
  /** For those who cannot see a photo that has no caption. */
  photo: { alone: string; ofStory: string; inAlbum: string };
  /** What an e-reader says of the file. */
  landmarks: Record<'cover' | 'toc' | 'bodymatter', string>;
  accessibility: Record<'text' | 'described' | 'undescribed', string>;
}
