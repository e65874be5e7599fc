import { Square, Volume2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../../../ui/button';

const UNHURRIED = 0.9;

const canSpeak = (): boolean => globalThis.speechSynthesis !== undefined;

/** Call before the microphone opens, or the question would be recorded as her answer. */
export function stopReading(): void {
  if (canSpeak()) speechSynthesis.cancel();
}

/** `language` is that of the text, which may not be the one she speaks. */
export function ReadAloud({ text, language }: { text: string; language: string }): ReactNode {
  // Held in state also because Chrome sends no events for an utterance that has been garbage collected.
  const [reading, setReading] = useState<SpeechSynthesisUtterance | null>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => (text ? stopReading : undefined), [text]);
  if (!canSpeak()) return null;

  function read(): void {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: language, rate: UNHURRIED });
    const finish = (): void => setReading((current) => (current === utterance ? null : current));
    utterance.onend = finish;
    utterance.onerror = ({ error }) => {
      finish();
      setFailed(error !== 'canceled' && error !== 'interrupted');
    };
    stopReading();
    setFailed(false);
    setReading(utterance);
    speechSynthesis.speak(utterance);
  }

  function stop(): void {
    stopReading();
    setReading(null);
  }

  return (
    <>
      <Button look="quiet" size="small" icon={reading ? Square : Volume2} onPress={reading ? stop : read}>
        {reading ? 'Stop Reading' : 'Read Aloud'}
      </Button>
      {failed && (
        <span role="alert" className="text-small text-faded">
          This device could not read it aloud.
        </span>
      )}
    </>
  );
}
