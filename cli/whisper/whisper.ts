import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { availableParallelism, constants, setPriority } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { HOME, SetupError } from '../project.ts';
import { pythonWith, TOOLCHAIN } from './python.ts';

/** The largest that keeps up with speech on two cores. docs/measurements.md has the figures. */
export const DEFAULT_MODEL = 'openai/whisper-small';

interface Asked {
  /** In base64. */
  sound: string;
  language?: string;
  prompt?: string;
}

interface Listener {
  ask(asked: Asked, stillWanted: () => boolean): Promise<object>;
  stop(): void;
}

export interface Whisper {
  /** What points a worker at it. */
  settings: { TRANSCRIPTION_PROVIDER: 'openai' } & Record<`TRANSCRIPTION_${'BASE_URL' | 'API_KEY' | 'MODEL'}`, string>;
  stop(): void;
}

async function startListener(model: string): Promise<Listener> {
  const python = pythonWith('whisper', join(import.meta.dirname, 'requirements.txt'));
  const source = existsSync(resolve(HOME, model)) ? resolve(HOME, model) : model;
  const kept = join(TOOLCHAIN, 'models', encodeURIComponent(source));
  if (!existsSync(kept)) console.log(`Fetching ${model}. It is kept in .toolchain/models for next time.`);
  const child = spawn(python, ['-B', join(import.meta.dirname, 'listen.py'), source, kept], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: {
      OMP_NUM_THREADS: String(Math.min(8, availableParallelism())),
      // Progress is shown even where the output is not a terminal.
      TQDM_POSITION: process.stderr.isTTY ? undefined : '-1',
      ...process.env,
      HF_HUB_DISABLE_TELEMETRY: '1',
    },
  });
  // The site and the browser that is recording share this machine, and cannot wait as a transcript can.
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  // A download does not read its input, so would not notice it closing.
  process.once('exit', () => child.kill());
  // Its end is noticed by the reply that does not come.
  child.stdin.on('error', () => {});
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  if ((await replies.next()).done) {
    throw new SetupError(
      `${model} could not be loaded: see the message above. TRANSCRIPTION_MODEL takes a Whisper on Hugging Face, ` +
        `such as ${DEFAULT_MODEL}, or a folder that holds one. The first run needs the internet.`,
    );
  }

  let queue: Promise<unknown> = Promise.resolve();
  return {
    ask(asked, stillWanted) {
      const reply = queue.then(async () => {
        if (!stillWanted()) return {};
        child.stdin.write(`${JSON.stringify(asked)}\n`);
        const { done, value } = await replies.next();
        if (done) throw new Error('Whisper has stopped. Start Reminis again: recordings are kept, and wait for it.');
        return JSON.parse(value);
      });
      queue = reply.catch(() => {});
      return reply;
    },
    stop: () => void child.kill(),
  };
}

async function answer(listener: Listener, request: IncomingMessage): Promise<[status: number, body: object]> {
  const headers = { 'content-type': request.headers['content-type'] ?? '' };
  const form = await new Response(await buffer(request), { headers }).formData().catch(() => new FormData());
  const file = form.get('file');
  if (!(file instanceof File)) return [400, { error: { message: 'Send a multipart form with a file.' } }];
  const [language, prompt] = ['language', 'prompt'].map((name) => form.get(name)?.toString());
  const sound = Buffer.from(await file.arrayBuffer()).toString('base64');
  const reply = await listener.ask({ sound, language, prompt }, () => !request.socket.destroyed);
  return ['error' in reply ? 400 : 200, reply];
}

/** Sets up faster-whisper if need be, and serves it on loopback as OpenAI's transcription route. */
export async function startWhisper(model = DEFAULT_MODEL): Promise<Whisper> {
  const listener = await startListener(model);
  const key = randomUUID();
  const server = createServer(async (request, response) => {
    const [status, body] =
      request.headers.authorization === `Bearer ${key}`
        ? await answer(listener, request).catch((error: Error): [number, object] => {
            console.error(error.message);
            return [503, { error: { message: error.message } }];
          })
        : [401, { error: { message: 'The key is wrong.' } }];
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    settings: {
      TRANSCRIPTION_PROVIDER: 'openai',
      TRANSCRIPTION_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      TRANSCRIPTION_API_KEY: key,
      TRANSCRIPTION_MODEL: model,
    },
    stop() {
      server.close().closeAllConnections();
      listener.stop();
    },
  };
}
