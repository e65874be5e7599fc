import { Mic, PhoneOff, Volume2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { m } from '#messages';
import { KEYS } from '../../../schema/phone';
import { MainButton } from '../../ui/button';
import { Card } from '../../ui/card';
import type { Handset } from './handset';

interface OnCallProps {
  handset: Handset;
  said: string[];
  recording: number | null;
}

export function OnCall({ handset, said, recording }: OnCallProps): ReactNode {
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => words.current?.focus(), []);
  useEffect(() => {
    if (said.length > 0) words.current?.scrollTo(0, words.current.scrollHeight);
  }, [said]);
  return (
    <Card className="space-y-3">
      <h2 className="flex items-center gap-2 text-body font-semibold">
        {recording === null ? <Volume2 /> : <Mic className="text-oxblood" />}
        {recording === null ? m.on_call_on_line() : m.on_call_speak_now({ recording })}
      </h2>
      {/* Its height is fixed, so that the keys never move under a finger. */}
      <div
        ref={words}
        role="log"
        aria-label={m.on_call_what_reminis_says()}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must be able to reach it
        tabIndex={0}
        className="h-44 space-y-2 overflow-y-auto rounded-xl bg-linen p-3"
      >
        {said.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
      <fieldset aria-label={m.on_call_keypad()} className="grid grid-cols-3 gap-2">
        {[...'123456789*0#'].map((key) => (
          // Not a Button, which would drop the second digit of a PIN that is keyed quickly.
          <button
            key={key}
            type="button"
            className="min-h-16 rounded-xl border-2 border-edge text-title leading-none font-semibold hover:bg-linen active:bg-foil"
            onClick={() => handset.press(key)}
          >
            {key}
          </button>
        ))}
      </fieldset>
      <MainButton icon={PhoneOff} onPress={() => handset.hangUp()}>
        {m.on_call_hang_up()}
      </MainButton>
      <p className="text-small text-faded">
        {m.on_call_after_question_repeats({
          repeat: KEYS.repeat,
          next: KEYS.next,
          finish: KEYS.finish,
          stop: KEYS.stop,
        })}
      </p>
    </Card>
  );
}
