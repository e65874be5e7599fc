import type OpenAI from 'openai';
import type { Config } from '../config';

export const PROVIDER_TIMEOUT_MS = 45_000;

/** The provider that can really be called, or null. */
export function providerOf(config: Config): 'workers-ai' | 'openai' | null {
  // The binding is always remote and billed, so a local run leaves it alone.
  if (config.AI_PROVIDER === 'workers-ai') return config.LOCAL ? null : 'workers-ai';
  return config.AI_PROVIDER === 'openai' && (config.OPENAI_API_KEY || config.OPENAI_BASE_URL) ? 'openai' : null;
}

/** For the privacy page. A compatible server is not OpenAI, so it goes by its address. */
export function providerName(config: Config): string | null {
  const provider = providerOf(config);
  if (provider !== 'openai') return provider && 'Cloudflare Workers AI';
  const { hostname } = new URL(config.OPENAI_BASE_URL ?? 'https://api.openai.com');
  return hostname === 'api.openai.com' ? 'OpenAI' : `the AI service at ${hostname}`;
}

/** Loaded on demand, so that other requests do not pay for it. Callers do their own retrying. */
export async function openAiClient(config: Config): Promise<OpenAI> {
  const { default: Client } = await import('openai');
  return new Client({
    // The library insists on a key, which a server of one's own may not.
    apiKey: config.OPENAI_API_KEY ?? 'none',
    baseURL: config.OPENAI_BASE_URL,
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
    this.rejected = ['400', '413', '415', '422', '3006'].includes(this.message);
  }
}
