import { wait } from '../answering/talk/voice';

const VOLUME = 0.08;
const RING_EVERY_MS = 4000;

export async function playTone(context: AudioContext, pitches: number[], seconds: number): Promise<void> {
  const gain = new GainNode(context, { gain: VOLUME });
  gain.connect(context.destination);
  for (const frequency of pitches) {
    const tone = new OscillatorNode(context, { frequency });
    tone.connect(gain);
    tone.start();
    tone.stop(context.currentTime + seconds);
  }
  await wait(1000 * seconds);
}

/** Gives the way to stop it. A browser keeps it silent until the page has been touched. */
export function startRinging(): () => void {
  const context = new AudioContext();
  const ring = (): void => void playTone(context, [440, 480], 1.5);
  ring();
  const timer = setInterval(ring, RING_EVERY_MS);
  return () => {
    clearInterval(timer);
    void context.close();
  };
}
