import type { StageId } from '../../schema/stages';
import type { Theme } from '../../schema/themes';
import { SKETCH_TOPICS, type SketchTopic } from '../language/hearing';

/** Each part of the sketch of her life, with the age that its answer is filed under. */
export const SKETCH: Record<SketchTopic, { theme: Theme; age: number }> = {
  birth: { theme: 'places', age: 0 },
  raised: { theme: 'family', age: 1 },
  siblings: { theme: 'family', age: 2 },
  partners: { theme: 'love', age: 25 },
  children: { theme: 'family', age: 26 },
  work: { theme: 'work', age: 26 },
  moves: { theme: 'places', age: 26 },
  losses: { theme: 'hardship', age: 61 },
};

export const sketchId = (stageId: StageId, topic: SketchTopic): string => `${stageId}.sketch-${topic}`;

export function sketchTopicOf(questionId: string): SketchTopic | undefined {
  return SKETCH_TOPICS.find((topic) => questionId.endsWith(`.sketch-${topic}`));
}
