/** Times are seconds from the start of the audiobook. */
export interface HeardStory {
  /** Its recording's. It stays the same however the book is rearranged. */
  answerId: string;
  title: string;
  start: number;
  end: number;
}

export interface HeardChapter {
  id: string;
  /** As in the book, so a chapter with no sound leaves a gap. */
  number: number;
  title: string;
  start: number;
  end: number;
  stories: HeardStory[];
}

/** A recorded story from which words were cut. */
export interface CutStory {
  answerId: string;
  title: string;
  heard: boolean;
}

export interface AudiobookContents {
  title: string;
  authorName: string;
  /** Changes with the sound or its order. */
  version: string;
  chapters: HeardChapter[];
  /** How many of the book's stories have no recording. */
  unrecorded: number;
  /** Empty for her family. */
  cut: CutStory[];
}
