import { Square, Volume2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { m } from '#messages';
import { Button } from '../../../ui/button';

const UNHURRIED = 0.9;

const canSpeak = (): boolean => globalThis.speechSynthesis !== undefined;

/** Call before the microphone opens, or the question would be recorded as her answer. */
export function stopReading(): void {
  if (canSpeak()) speechSynthesis.cancel();
}

/** Chrome sends no events for an utterance that has been garbage collected. */
const speaking = new Set<SpeechSynthesisUtterance>();

/** Resolves when it has finished or been stopped, and with false if the device could not speak. */
export function readAloud(text: string, language: string): Promise<boolean> {
  if (!canSpeak()) return Promise.resolve(false);
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), { lang: language, rate: UNHURRIED });
  speaking.add(utterance);
  return new Promise<boolean>((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => resolve(error === 'canceled' || error === 'interrupted');
    stopReading();
    speechSynthesis.speak(utterance);
  }).finally(() => speaking.delete(utterance));
}

/** `language` is that of the text, which may not be the one she speaks. */
export function ReadAloud({ text, language }: { text: string; language: string }): ReactNode {
  const [reading, setReading] = useState<Promise<boolean> | null>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => (text ? stopReading : undefined), [text]);
  if (!canSpeak()) return null;

  function read(): void {
    const spoken = readAloud(text, language);
    setFailed(false);
    setReading(spoken);
    void spoken.then((heard) => {
      setReading((current) => (current === spoken ? null : current));
      setFailed(!heard);
    });
  }

  function stop(): void {
    stopReading();
    setReading(null);
  }

  return (
    <>
      <Button
        look="quiet"
        size="small"
        className="-ml-3"
        icon={reading ? Square : Volume2}
        onPress={reading ? stop : read}
      >
        {reading ? m.read_aloud_stop_reading() : m.read_aloud_read_aloud()}
      </Button>
      {failed && (
        <span role="alert" className="text-small text-faded">
          {m.read_aloud_this_device_could()}
        </span>
      )}
    </>
  );
}
