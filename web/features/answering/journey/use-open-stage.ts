import { useState } from 'react';
import { type StageProgress, stageToContinue } from '../../../../schema/progress';
import type { StageId } from '../../../../schema/stages';
import { DeviceStore } from '../../../lib/device';
import { useAuthor } from '../../../lib/session';

/** The stage that she is telling. `unfinished` is one in which she left words on this device. */
export function useOpenStage(
  stages: StageProgress[],
  unfinished?: StageId | null,
): [stage: StageProgress | undefined, open: (id: StageId) => void] {
  const places = new DeviceStore<StageId>(useAuthor().id, 'place');
  const active = stages.filter((stage) => !stage.disabled);
  const find = (wanted?: string | null): StageProgress | undefined => active.find(({ id }) => id === wanted);
  const [openId, setOpenId] = useState(() => {
    const chosen = find(places.get('stage'));
    const hasRoom = chosen && chosen.progress.completedQuestions < chosen.totalQuestions;
    // A reminder's link names the stage that its question is in.
    const named = find(new URLSearchParams(location.search).get('stage'));
    return (find(unfinished) ?? named ?? (hasRoom ? chosen : stageToContinue(stages)) ?? active[0])?.id;
  });

  function open(id: StageId): void {
    places.set('stage', id);
    setOpenId(id);
  }

  return [find(openId), open];
}
