import { useQuery } from '@tanstack/react-query';
import { Mic, Square } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { MAX_VOICE_SECONDS } from '../../../../schema/other-voices';
import { SOUND } from '../../../../schema/voice';
import { clock } from '../../../lib/figures';
import { siteQuery } from '../../../lib/site';
import { useBlobUrl } from '../../../lib/use-blob-url';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { Player } from '../../answering/playback/player';
import type { DraftState, DraftTrouble, VoiceDraft } from './draft';

const HELP: Record<DraftTrouble, [title: string, advice: string]> = {
  unsupported: [m.voice_recorder_this_browser_cannot(), m.voice_recorder_you_can_type()],
  refused: [m.voice_recorder_reminis_needs_your(), m.voice_recorder_press_symbol_beside()],
  'no-microphone': [m.voice_recorder_we_could_not(), m.voice_recorder_check_that_no()],
  interrupted: [m.voice_recorder_something_else_took(), m.voice_recorder_all_that_you()],
  silent: [m.voice_recorder_we_cannot_hear(), m.voice_recorder_come_little_closer()],
  'too-long': [
    m.voice_recorder_recording_can_last({ minutes: MAX_VOICE_SECONDS / 60 }),
    m.voice_recorder_that_much_is(),
  ],
  'words-missed': [m.voice_recorder_some_words_could(), m.voice_recorder_your_recording_is()],
};

function Playback({ sound }: { sound: Blob }): ReactNode {
  const url = useBlobUrl(sound);
  return url && <Player src={url} seconds={sound.size / SOUND.bytesPerSecond} />;
}

export function VoiceRecorder({ draft, state }: { draft: VoiceDraft; state: DraftState }): ReactNode {
  const { sound, phase, trouble } = state;
  const site = useQuery(siteQuery);
  const transcription = site.data?.transcription ?? true;
  const isIdle = phase === 'idle';
  const recorded = isIdle && sound?.size ? sound : null;
  return (
    <div className="space-y-4">
      {recorded && <Playback sound={recorded} />}
      <Actions>
        <Button
          look={isIdle ? 'secondary' : 'primary'}
          size="large"
          icon={isIdle ? Mic : Square}
          disabled={!sound}
          onPress={() => (isIdle ? draft.record(transcription) : void draft.stop())}
        >
          {isIdle
            ? recorded
              ? m.voice_recorder_record_more()
              : m.voice_recorder_record_it()
            : m.voice_recorder_stop_recording()}
        </Button>
        {recorded && (
          <ActionButton
            look="quiet"
            act={() => draft.dropSound()}
            ask={{
              title: m.voice_recorder_delete_this_recording(),
              outcome: m.voice_recorder_words_below_stay(),
              confirmLabel: m.family_delete_it(),
            }}
          >
            {m.voice_recorder_delete_recording()}
          </ActionButton>
        )}
      </Actions>
      {phase === 'recording' && (
        <p role="timer" className="font-semibold text-oxblood tabular-nums">
          {m.voice_recorder_recording({ clock: clock(Math.floor((sound?.size ?? 0) / SOUND.bytesPerSecond)) })}
        </p>
      )}
      {recorded && !transcription && <p>{m.voice_recorder_your_voice_is()}</p>}
      {trouble && (
        <Notice tone="problem" title={HELP[trouble][0]}>
          <p>{HELP[trouble][1]}</p>
        </Notice>
      )}
    </div>
  );
}
