import { GAP_MARK } from '../../../../schema/transcript';
import { captureSound, type SoundListener } from '../sound/capture';
import { canDictate, competesForMicrophone, dictate } from './dictation';
import type { RecorderEvent } from './recorder';

export interface Hearing {
  language: string;
  /** The language was chosen for this story, so the server must be told it. */
  chosen?: boolean;
  /** Whether the server can write down what she says. */
  transcription: boolean;
}

export interface MicrophoneListener extends Pick<SoundListener, 'sound' | 'phrase' | 'speaking' | 'level'> {
  send(event: RecorderEvent): void;
}

/** Runs sound and dictation for one take, each carrying on if the other fails. Returns how to stop them. */
export function openMicrophone(takeId: string, hearing: Hearing, listener: MicrophoneListener): () => Promise<void> {
  // Where the two would fight for the microphone, it goes to the one that gives her words.
  const mustChoose = competesForMicrophone() && canDictate();
  let dictating = canDictate() && !(mustChoose && hearing.transcription);
  let capturing = !(mustChoose && !hearing.transcription);
  let open = true;
  const send = (event: RecorderEvent): void => {
    if (open) listener.send(event);
  };

  function report(): void {
    if (!capturing)
      send(dictating ? { type: 'warning', trouble: 'no-sound' } : { type: 'trouble', trouble: 'unsupported' });
    else if (!dictating && !hearing.transcription) send({ type: 'warning', trouble: 'no-words' });
  }

  const capture = capturing
    ? captureSound({
        started: () => send({ type: 'listening' }),
        sound: listener.sound,
        level: listener.level,
        phrase: (phrase) => hearing.transcription && listener.phrase(phrase),
        speaking: (piece) => hearing.transcription && listener.speaking(piece),
        silent: (silent) => send({ type: 'silent', silent }),
        trouble(trouble) {
          capturing = false;
          if (trouble !== 'unsupported') return send({ type: 'trouble', trouble });
          report();
          send({ type: 'listening' });
        },
      })
    : undefined;

  const stopDictation = dictating
    ? dictate(hearing.language, {
        listening: () => !capturing && send({ type: 'listening' }),
        // Her last words arrive just after Stop.
        heard(text) {
          listener.send({ type: 'caption', takeId, text });
          // It takes the place of a warning that has just passed.
          if (!capturing && !text.endsWith(GAP_MARK)) send({ type: 'warning', trouble: 'no-sound' });
        },
        trouble(trouble) {
          // Her sound will be written down all the same, so there is nothing to tell her.
          if (trouble === 'offline' && capturing && hearing.transcription) return;
          if (trouble === 'offline')
            return send({ type: 'warning', trouble: capturing ? 'offline' : 'offline-no-sound' });
          // An engine that has said nothing so far may yet speak.
          if (trouble === 'unresponsive' && !capturing) return send({ type: 'warning', trouble: 'nothing-heard' });
          dictating = false;
          if (!capturing && (trouble === 'refused' || trouble === 'no-microphone')) send({ type: 'trouble', trouble });
          else report();
        },
      })
    : undefined;

  queueMicrotask(report);
  return async () => {
    open = false;
    stopDictation?.();
    await capture?.stop();
  };
}
