import type OpenAI from 'openai';
import { m } from '#messages';
import type { Config } from '../config';

export const PROVIDER_TIMEOUT_MS = 45_000;

/** The provider that can really be called, or null. */
export function providerOf(config: Config): 'workers-ai' | 'openai' | null {
  // The binding is always remote and billed, so a local run leaves it alone.
  if (config.AI_PROVIDER === 'workers-ai') return config.LOCAL ? null : 'workers-ai';
  return config.AI_PROVIDER === 'openai' && (config.OPENAI_API_KEY || config.OPENAI_BASE_URL) ? 'openai' : null;
}

/** An OpenAI-compatible server. Without an address it is OpenAI's own. */
export interface Server {
  baseUrl: string | undefined;
  apiKey: string | undefined;
}

export type Transcriber = { model: string } & ({ provider: 'workers-ai' } | { provider: 'openai'; server: Server });

export function writerServer(config: Config): Server {
  return { baseUrl: config.OPENAI_BASE_URL, apiKey: config.OPENAI_API_KEY };
}

/** Who writes down speech, or null. With no settings of its own, it is the writer's provider. */
export function transcriberOf(config: Config): Transcriber | null {
  const { TRANSCRIPTION_BASE_URL: baseUrl, TRANSCRIPTION_API_KEY: apiKey, TRANSCRIPTION_MODEL: model } = config;
  const provider = config.TRANSCRIPTION_PROVIDER ?? (baseUrl || apiKey ? 'openai' : config.AI_PROVIDER);
  if (provider === 'workers-ai' && !config.LOCAL) {
    return { provider, model: model ?? config.WORKERS_AI_TRANSCRIPTION_MODEL };
  }
  // An address and a key go together, so that neither server is ever sent the other's key.
  const server = baseUrl || apiKey ? { baseUrl, apiKey } : writerServer(config);
  if (provider !== 'openai' || !(server.baseUrl || server.apiKey)) return null;
  return { provider, server, model: model ?? (baseUrl ? 'whisper-1' : config.OPENAI_TRANSCRIPTION_MODEL) };
}

/** A compatible server is not OpenAI, so it goes by its address. */
function nameOf(server: Server | null): string {
  if (!server) return 'Cloudflare Workers AI';
  const { hostname } = new URL(server.baseUrl ?? 'https://api.openai.com');
  return hostname === 'api.openai.com' ? 'OpenAI' : m.provider_at({ hostname });
}

/** For the privacy page. */
export function providerNames(config: Config): { writer: string | null; transcriber: string | null } {
  const [writer, transcriber] = [providerOf(config), transcriberOf(config)];
  return {
    writer: writer && nameOf(writer === 'openai' ? writerServer(config) : null),
    transcriber: transcriber && nameOf(transcriber.provider === 'openai' ? transcriber.server : null),
  };
}

/** Loaded on demand, so that other requests do not pay for it. Callers do their own retrying. */
export async function openAiClient({ baseUrl, apiKey }: Server): Promise<OpenAI> {
  const { default: Client } = await import('openai');
  return new Client({
    // The library insists on a key, which a server of one's own may not.
    apiKey: apiKey ?? 'none',
    // Left undefined, the library would take the writer's address from the environment.
    baseURL: baseUrl ?? 'https://api.openai.com/v1',
    maxRetries: 0,
    timeout: PROVIDER_TIMEOUT_MS,
  });
}

/** A provider's own message may quote her words or our key, so only its status or code is kept. */
export class ProviderFailure extends Error {
  override readonly name = 'ProviderFailure';
  /** The provider found fault with what it was sent, so waiting is unlikely to help. */
  readonly rejected: boolean;

  constructor(error: unknown) {
    const known = error instanceof Error ? error : new Error();
    const code = 'status' in known && known.status ? String(known.status) : known.message.match(/\b([35]\d{3}):/)?.[1];
    super(code ?? known.constructor.name);
    this.rejected = ['400', '413', '415', '422', '3003', '3006', '3010', '3030', '5004', '5006'].includes(this.message);
  }
}
