import { Check, CircleAlert, TabletSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { FailureNotice } from '../../../ui/failure-notice';
import type { DraftState } from './draft-keeper';

const PLACES = {
  server: { icon: Check, text: m.draft_status_draft_saved(), color: 'text-sage' },
  device: { icon: TabletSmartphone, text: m.draft_status_your_words_are(), color: 'text-faded' },
  nowhere: { icon: CircleAlert, text: m.draft_status_not_saved_yet(), color: 'text-oxblood' },
};

const LEAST_SAFE_FIRST = ['nowhere', 'device', 'server'] as const;

interface StatusProps {
  draft: DraftState;
  /** Where her recording is, if she has made one. */
  sound?: DraftState['kept'];
  onRetry?: () => void;
}

/** Where her words are. It changes every few seconds as she types, so only a failure is announced. */
export function DraftStatus({ draft, sound, onRetry }: StatusProps): ReactNode {
  const kept = LEAST_SAFE_FIRST.find((place) => place === draft.kept || place === sound);
  const place = kept && PLACES[kept];
  const line = (
    <p className={`flex min-h-[1.5em] items-center gap-2 text-fine font-semibold ${place?.color ?? ''}`}>
      {place && (
        <>
          <place.icon size={20} /> {place.text}
        </>
      )}
    </p>
  );
  if (!draft.failure || !draft.kept || draft.kept === 'server') return line;
  return (
    <FailureNotice title={m.draft_status_your_draft_has()} error={draft.failure} onRetry={onRetry}>
      {line}
    </FailureNotice>
  );
}
