import type { ReactNode } from 'react';
import { MAX_RECORDING_SECONDS } from '../../../schema/limits';
import { Notice } from '../../ui/notice';
import type { Trouble } from './recorder';

const HELP: Record<Trouble, [title: string, advice: string]> = {
  unsupported: [
    'Speech recognition not supported',
    "This browser cannot turn speech into words. Type your answer below, or use the microphone key on your tablet's keyboard.",
  ],
  refused: [
    'Reminis needs your permission to use the microphone',
    'Press the symbol beside the web address at the top of your browser, allow the microphone, then record again. Or type your answer.',
  ],
  'no-microphone': [
    'We could not find a microphone',
    'Check that it is plugged in and that no call is using it, then record again. Or type your answer.',
  ],
  offline: [
    'Your browser could not reach its speech service',
    'Check your internet connection, then record again. Or type your answer.',
  ],
  stopped: ['Your browser stopped listening', 'Anything it heard is below. You can record again, or type your answer.'],
  'too-long': [
    `A recording can last ${MAX_RECORDING_SECONDS / 60} minutes`,
    'Everything you said is below. Press Add More to go on.',
  ],
};

export function TroubleNotice({ trouble }: { trouble: Trouble }): ReactNode {
  const [title, advice] = HELP[trouble];
  return (
    <Notice tone="problem" title={title}>
      <p>{advice}</p>
    </Notice>
  );
}
