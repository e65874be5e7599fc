import { Keyboard, Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import { Actions, Button } from '../../../ui/button';
import type { Press } from './session';

const TIPS = [
  'Speak clearly',
  'Find a quiet place',
  'Hold the microphone 6-12 inches away',
  'You can edit the text afterwards',
];

interface ReadyProps {
  press: (press: Press) => void;
  /** Help with the question, and ways to steer. Below the buttons, so that those stay on the screen. */
  help: ReactNode;
  /** What she can do instead of answering. */
  children: ReactNode;
}

export function ReadyPanel({ press, help, children }: ReadyProps): ReactNode {
  return (
    <div className="space-y-5">
      <Actions>
        <Button data-start-here look="primary" size="large" icon={Mic} onPress={() => press({ type: 'record' })}>
          Start Recording
        </Button>
        <Button size="large" icon={Keyboard} onPress={() => press({ type: 'type' })}>
          Type Instead
        </Button>
      </Actions>
      {help}
      <ul
        aria-label="Recording tips"
        className="grid max-w-[38rem] list-disc gap-x-6 pl-5 text-fine text-faded marker:text-gilt sm:grid-cols-[auto_auto]"
      >
        {TIPS.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
      <div className="-mb-2 flex flex-wrap items-center gap-x-3 border-t border-rule pt-3">{children}</div>
    </div>
  );
}
