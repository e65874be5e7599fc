import type { ReactNode } from 'react';
import { m } from '#messages';
import { MAX_RECORDING_SECONDS } from '../../../../schema/limits';
import { Notice } from '../../../ui/notice';
import type { Recorder, Trouble } from './recorder';
import { comesBackEmpty } from './take';

const HELP: Record<Trouble | 'silent', [title: string, advice: string]> = {
  unsupported: [m.trouble_notice_speech_recognition_not(), m.trouble_notice_this_browser_cannot()],
  'no-words': [m.trouble_notice_speech_recognition_not(), m.trouble_notice_your_voice_is()],
  'nothing-heard': [m.trouble_notice_no_words_have(), m.trouble_notice_nothing_is_being()],
  'no-sound': [m.trouble_notice_only_your_words(), m.trouble_notice_this_device_cannot()],
  offline: [m.trouble_notice_connection_has_dropped(), m.trouble_notice_your_voice_is_still()],
  'offline-no-sound': [m.trouble_notice_connection_has_dropped(), m.trouble_notice_wait_moment_nothing()],
  refused: [m.trouble_notice_reminis_needs_your(), m.trouble_notice_press_symbol_beside()],
  'no-microphone': [m.trouble_notice_we_could_not(), m.trouble_notice_check_that_it()],
  interrupted: [m.trouble_notice_something_else_took(), m.trouble_notice_it_may_have()],
  silent: [m.trouble_notice_we_cannot_hear(), m.trouble_notice_if_you_are()],
  'too-long': [
    m.trouble_notice_recording_can_last({ minutes: MAX_RECORDING_SECONDS / 60 }),
    m.trouble_notice_everything_you_said(),
  ],
};

export function TroubleNotice({ recorder }: { recorder: Recorder }): ReactNode {
  const unheard = recorder.phase === 'recording' && recorder.takes.slice(-1).some(comesBackEmpty);
  const trouble = recorder.silent || unheard ? 'silent' : recorder.trouble;
  if (!trouble) return null;
  const [title, advice] = HELP[trouble];
  return (
    <Notice tone="problem" title={title}>
      <p>{advice}</p>
    </Notice>
  );
}
