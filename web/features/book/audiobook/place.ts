import type { HeardChapter, HeardStory } from '../../../../schema/audiobook';

/** Where a listener is. It is kept by story, since a time would point elsewhere once the book has changed. */
export interface Place {
  chapterId: string;
  answerId: string;
  /** Into the story. */
  seconds: number;
}

/** A browser may land a hair before the time that it was sent to. */
const SLACK_SECONDS = 0.05;

export function heardAt(chapters: HeardChapter[], time: number): { chapter?: HeardChapter; story?: HeardStory } {
  const hasBegun = ({ start }: { start: number }): boolean => start <= time + SLACK_SECONDS;
  const chapter = chapters.findLast(hasBegun);
  return { chapter, story: chapter?.stories.findLast(hasBegun) };
}

export function placeAt(chapters: HeardChapter[], time: number): Place | null {
  const { chapter, story } = heardAt(chapters, time);
  if (!chapter || !story) return null;
  return { chapterId: chapter.id, answerId: story.answerId, seconds: Math.max(0, time - story.start) };
}

/** If its story has gone, the start of its chapter, or else of the book. */
export function timeOf(chapters: HeardChapter[], place: Place | null): number {
  const story = chapters.flatMap(({ stories }) => stories).find(({ answerId }) => answerId === place?.answerId);
  if (story && place) return Math.min(story.start + place.seconds, story.end);
  return chapters.find(({ id }) => id === place?.chapterId)?.start ?? 0;
}
