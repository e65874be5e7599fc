import { DeviceStore } from '../../../lib/device';

/** Changes to a finished answer that she has not saved yet, under the answer's id. */
export interface Edit {
  text: string;
  baseRevision: number;
}

export function unsavedEdits(authorId: string): DeviceStore<Edit> {
  return new DeviceStore(authorId, 'edit');
}
