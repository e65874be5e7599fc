import { MAX_VOICE_BYTES } from '../../../../schema/other-voices';
import { GAP_MARK, joinPhrases } from '../../../../schema/transcript';
import { SOUND } from '../../../../schema/voice';
import { DeviceStore } from '../../../lib/device';
import { captureSound, type SoundTrouble } from '../../answering/sound/capture';
import { UnsentStore } from '../../answering/uploads/unsent-store';
import { type Subject, wordsOfPhrase } from './api';

export type DraftTrouble = SoundTrouble | 'silent' | 'too-long' | 'words-missed';

export interface DraftState {
  text: string;
  /** Null until what an earlier visit left has been read. */
  sound: Blob | null;
  phase: 'idle' | 'starting' | 'recording';
  /** How many phrases are still being written down. */
  waiting: number;
  trouble: DraftTrouble | null;
}

const asSound = (parts: BlobPart[]): Blob => new Blob(parts, { type: SOUND.type });

/** A recollection that is not yet sent. Its words and sound are on the device from the moment they are made. */
export class VoiceDraft {
  readonly #authorId: string;
  readonly #key: string;
  readonly #texts: DeviceStore<string>;
  readonly #pieces: UnsentStore;
  readonly #listeners = new Set<() => void>();
  #capture: { stop(): Promise<void> } | undefined;
  #words = Promise.resolve();
  #state: DraftState;

  constructor(personId: string, { authorId, answerId = '' }: Subject) {
    this.#authorId = authorId;
    this.#key = `voice ${authorId} ${answerId}`;
    this.#texts = new DeviceStore(personId, 'recollection');
    this.#pieces = new UnsentStore(personId);
    this.#state = { text: this.#texts.get(this.#key) ?? '', sound: null, phase: 'idle', waiting: 0, trouble: null };
  }

  get isBegun(): boolean {
    return this.#texts.get(this.#key) !== null;
  }

  state = (): DraftState => this.#state;

  subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  async restore(): Promise<void> {
    const pieces = await this.#pieces.pieces(this.#key, 'sound');
    if (!this.#state.sound) this.#set({ sound: asSound(pieces.map(({ bytes }) => bytes)) });
  }

  write(text: string): void {
    this.#texts.set(this.#key, text);
    this.#set({ text });
  }

  /** Adds to what is recorded. Call within a tap. */
  record(transcription: boolean): void {
    this.write(this.#state.text);
    this.#set({ phase: 'starting', trouble: null });
    this.#capture = captureSound({
      started: () => this.#set({ phase: 'recording' }),
      sound: (frames) => this.#keep(frames),
      phrase: ({ wav }) => transcription && this.#writeDown(wav),
      speaking: () => {},
      level: () => {},
      silent: (isSilent) => this.#set({ trouble: isSilent ? 'silent' : null }),
      trouble: (trouble) => this.#set({ phase: 'idle', trouble }),
    });
  }

  async stop(): Promise<void> {
    await this.#capture?.stop();
    this.#set({ phase: 'idle', ...(this.#state.trouble === 'silent' && { trouble: null }) });
  }

  async dropSound(): Promise<void> {
    await this.#pieces.removePieces(this.#key);
    this.#set({ sound: asSound([]), trouble: null });
  }

  async clear(): Promise<void> {
    await this.dropSound();
    this.#texts.remove(this.#key);
    this.#set({ text: '' });
  }

  #keep(frames: Uint8Array<ArrayBuffer>): void {
    const before = this.#state.sound ?? asSound([]);
    const [at, until] = [before.size, before.size + frames.length];
    if (until > MAX_VOICE_BYTES) return void this.stop().then(() => this.#set({ trouble: 'too-long' }));
    void this.#pieces.putPiece({ takeId: this.#key, kind: 'sound', at, until, bytes: frames });
    this.#set({ sound: asSound([before, frames]) });
  }

  /** One at a time, so that the words arrive in the order spoken. */
  #writeDown(wav: Uint8Array<ArrayBuffer>): void {
    this.#set({ waiting: this.#state.waiting + 1 });
    this.#words = this.#words.then(async () => {
      const words = await wordsOfPhrase(this.#authorId, wav);
      const { text, waiting } = this.#state;
      this.write(joinPhrases([text, words ?? GAP_MARK], navigator.language) || text);
      this.#set({ waiting: waiting - 1, ...(words === null && { trouble: 'words-missed' }) });
    });
  }

  #set(change: Partial<DraftState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
