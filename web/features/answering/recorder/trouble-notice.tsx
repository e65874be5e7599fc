import type { ReactNode } from 'react';
import { MAX_RECORDING_SECONDS } from '../../../../schema/limits';
import { Notice } from '../../../ui/notice';
import type { Recorder, Trouble } from './recorder';
import { comesBackEmpty } from './take';

const HELP: Record<Trouble | 'silent', [title: string, advice: string]> = {
  unsupported: [
    'Speech recognition not supported',
    "This browser cannot take down what you say. Type your answer below, or use the microphone key on your tablet's keyboard.",
  ],
  'no-words': [
    'Speech recognition not supported',
    'Your voice is recorded and kept, but it cannot be written down here just now. When you have finished, you or a helper can type the words.',
  ],
  'nothing-heard': [
    'No words have come through yet',
    'Nothing is being kept until they do. If you have been speaking, press Stop and type your answer.',
  ],
  'no-sound': ['Only your words are being kept', 'This device cannot record your voice and write it down at once.'],
  offline: [
    'The connection has dropped',
    'Your voice is still being recorded. Your words will go on appearing when it is back, with […] where some were missed.',
  ],
  'offline-no-sound': [
    'The connection has dropped',
    'Please wait a moment: nothing can be written down until it is back. All that you said before is kept.',
  ],
  refused: [
    'Reminis needs your permission to use the microphone',
    'Press the symbol beside the web address at the top of your browser, allow the microphone, then record again. Or type your answer.',
  ],
  'no-microphone': [
    'We could not find a microphone',
    'Check that it is plugged in and that no call is using it, then record again. Or type your answer.',
  ],
  interrupted: [
    'Something else took the microphone',
    'It may have been a call. All that you said before is kept. Press Resume to go on.',
  ],
  silent: [
    'We cannot hear anything',
    'If you are speaking, come a little closer, and check that the microphone is not muted or covered. We are still listening.',
  ],
  'too-long': [
    `A recording can last ${MAX_RECORDING_SECONDS / 60} minutes`,
    'Everything you said is kept. You can type more here, or tell the rest under another question.',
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
