// Runs on the audio thread, whose globals TypeScript's DOM library lacks.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: new () => AudioWorkletProcessor): void;

const BATCH = 2048;

/** Posts the microphone's samples in batches. Asked to flush, it posts the rest and then null. */
class TapProcessor extends AudioWorkletProcessor {
  private readonly batch = new Float32Array(BATCH);
  private filled = 0;
  private open = true;

  constructor() {
    super();
    this.port.onmessage = () => {
      this.open = false;
      this.post();
      this.port.postMessage(null);
    };
  }

  process(inputs: Float32Array[][]): boolean {
    if (!this.open) return false;
    for (const sample of inputs[0]?.[0] ?? []) {
      this.batch[this.filled++] = sample;
      if (this.filled === BATCH) this.post();
    }
    return true;
  }

  private post(): void {
    this.port.postMessage(this.batch.slice(0, this.filled));
    this.filled = 0;
  }
}

registerProcessor('tap', TapProcessor);
