import { type Dispatch, useEffect, useLayoutEffect, useReducer, useRef } from 'react';
import { dictate } from './dictation';
import { READY, type Recorder, type RecorderEvent, step } from './recorder';

/** Runs the recorder's state machine, with dictation and the timer going for as long as it is recording. */
export function useRecorder(
  language: string,
  earlier: { text: string; seconds: number },
): [Recorder, Dispatch<RecorderEvent>] {
  const [recorder, send] = useReducer(step, step(READY, { type: 'restore', ...earlier }));
  const recording = recorder.phase === 'recording';
  const latestTake = useRef(0);

  // A layout effect runs within the tap, and Safari lets only a tap open the microphone.
  useLayoutEffect(() => {
    if (!recording) return;
    const take = ++latestTake.current;
    const report = (event: RecorderEvent): void => {
      if (take === latestTake.current) send(event);
    };
    return dictate(language, {
      listening: () => report({ type: 'listening' }),
      heard: (text) => report({ type: 'heard', text }),
      trouble: (trouble) => report({ type: 'trouble', trouble }),
    });
  }, [recording, language]);

  useEffect(() => {
    if (!recorder.listening) return;
    const timer = setInterval(() => send({ type: 'tick' }), 1000);
    return () => clearInterval(timer);
  }, [recorder.listening]);

  return [recorder, send];
}
