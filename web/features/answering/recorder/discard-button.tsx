import type { LucideIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import type { Recorder } from './recorder';

interface DiscardProps {
  recorder: Recorder;
  icon: LucideIcon;
  onDiscard: () => void;
  children: string;
}

export function DiscardButton({ recorder, icon, onDiscard, children }: DiscardProps): ReactNode {
  const [asking, setAsking] = useState(false);
  // Sound may hold words that have not been written down.
  const somethingSaid = recorder.text.trim() !== '' || recorder.seconds > 0;
  return (
    <>
      <Button look="quiet" size="small" icon={icon} onPress={() => (somethingSaid ? setAsking(true) : onDiscard())}>
        {children}
      </Button>
      {asking && (
        <Confirm
          title={m.discard_button_throw_these_words()}
          keepLabel={m.discard_button_keep_my_words()}
          confirmLabel={m.discard_button_throw_them_away()}
          onKeep={() => setAsking(false)}
          onConfirm={onDiscard}
        >
          {m.discard_button_what_you_have()}
        </Confirm>
      )}
    </>
  );
}
