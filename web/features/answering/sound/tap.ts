import workletUrl from './tap.worklet?worker&url';

export const TAP_URL: string = workletUrl;
const LOAD_MS = 1000;
const FLUSH_MS = 500;

export interface Tap {
  /** Resolves once the samples still on their way have been heard. */
  close(): Promise<void>;
}

type Hear = (samples: Float32Array) => void;

/** Readies `context` to pass on a microphone's samples, and gives the function that connects one. */
export async function tapMicrophone(context: AudioContext): Promise<(stream: MediaStream, hear: Hear) => Tap> {
  // A worklet can be loaded only from its address, which a lost network may put out of reach.
  const loaded = await Promise.race([loadWorklet(context), wait(LOAD_MS)]);
  return (stream, hear) => {
    const source = context.createMediaStreamSource(stream);
    const { node, flush } = loaded ? workletTap(context, hear) : scriptTap(context, hear);
    // The node gives out only silence, but some browsers run nothing that does not lead to the speakers.
    source.connect(node).connect(context.destination);
    return {
      async close() {
        await flush();
        source.disconnect();
        node.disconnect();
      },
    };
  };
}

async function loadWorklet(context: AudioContext): Promise<boolean> {
  try {
    await context.audioWorklet.addModule(TAP_URL);
    return true;
  } catch {
    return false;
  }
}

function workletTap(context: AudioContext, hear: Hear): { node: AudioNode; flush(): Promise<void> } {
  const node = new AudioWorkletNode(context, 'tap', { channelCount: 1, channelCountMode: 'explicit' });
  const drained = new Promise<void>((resolve) => {
    node.port.onmessage = ({ data }: MessageEvent<Float32Array | null>) => (data ? hear(data) : resolve());
  });
  return {
    node,
    async flush() {
      node.port.postMessage('flush');
      // An interrupted context may never answer.
      await Promise.race([drained, wait(FLUSH_MS)]);
      node.port.onmessage = null;
    },
  };
}

/** Deprecated, and drops sound if the page is very busy, but needs no download. */
function scriptTap(context: AudioContext, hear: Hear): { node: AudioNode; flush(): Promise<void> } {
  const node = context.createScriptProcessor(8192, 1, 1);
  node.onaudioprocess = (event) => hear(event.inputBuffer.getChannelData(0).slice());
  return {
    node,
    async flush() {
      await wait((1000 * node.bufferSize) / context.sampleRate);
      node.onaudioprocess = null;
    },
  };
}

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
