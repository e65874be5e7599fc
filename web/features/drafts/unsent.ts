import type { Question } from '../../../schema/answers';
import { DeviceStore } from '../../lib/device';

/** Words that the server does not have yet, under their question's id. */
export interface Unsent {
  question: Question;
  text: string;
  seconds: number;
  baseRevision: number;
}

export function unsentWords(authorId: string): DeviceStore<Unsent> {
  return new DeviceStore(authorId, 'unsent');
}
