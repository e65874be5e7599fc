import { api } from '../../../lib/api';
import { readAloud, stopReading } from '../playback/read-aloud';

/** The room's echo dies away before the microphone opens. */
const ECHO_MS = 300;
const FETCH_WITHIN_MS = 5000;
/** Some devices never say that they have finished. No voice is as slow as this. */
const longestFor = (text: string): number => 5000 + 150 * text.length;

export const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** The interviewer's voice: the server's if it has one, and otherwise the device's. Make it within a tap, for Safari. */
export class Voice {
  readonly #player: HTMLAudioElement | undefined;
  #hush = (): void => {};
  #turn = 0;

  constructor(fromServer: boolean) {
    this.#player = fromServer ? new Audio() : undefined;
    this.#player?.load();
  }

  /** Resolves when all is quiet again, with whether it was heard. `id` names the words to the server. */
  async say(id: string, text: string, language: string): Promise<boolean> {
    const turn = ++this.#turn;
    const hushed = new Promise<boolean>((resolve) => {
      this.#hush = () => resolve(true);
    });
    const speak = async (): Promise<boolean> =>
      (this.#player && (await this.#play(this.#player, id, turn))) || turn !== this.#turn || readAloud(text, language);
    const spoke = await Promise.race([speak(), hushed, wait(longestFor(text)).then(() => true)]);
    if (turn === this.#turn) this.hush();
    await wait(ECHO_MS);
    return spoke;
  }

  hush(): void {
    this.#turn++;
    this.#player?.pause();
    stopReading();
    this.#hush();
  }

  async #play(player: HTMLAudioElement, id: string, turn: number): Promise<boolean> {
    try {
      const init = { signal: AbortSignal.timeout(FETCH_WITHIN_MS) };
      const reply = await api.spoken[':id'].$get({ param: { id } }, { init });
      const sound = await reply.blob();
      if (reply.status !== 200 || turn !== this.#turn) return false;
      URL.revokeObjectURL(player.src);
      player.src = URL.createObjectURL(sound);
      await player.play();
      return await new Promise((resolve) => {
        player.onended = () => resolve(true);
        player.onerror = () => resolve(false);
      });
    } catch {
      return false;
    }
  }
}
