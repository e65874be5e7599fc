import { Keyboard, Mic } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Actions, Button } from '../../../ui/button';
import type { Press } from './session';

const TIPS = [
  m.ready_panel_speak_clearly(),
  m.ready_panel_find_quiet_place(),
  m.ready_panel_hold_microphone_6(),
  m.ready_panel_you_can_edit(),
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
          {m.ready_panel_start_recording()}
        </Button>
        <Button size="large" icon={Keyboard} onPress={() => press({ type: 'type' })}>
          {m.ready_panel_type_instead()}
        </Button>
      </Actions>
      {help}
      <ul
        aria-label={m.ready_panel_recording_tips()}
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
