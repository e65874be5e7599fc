import type { Config } from '../config';
import type { Services } from '../services';
import { PROVIDER_TIMEOUT_MS, providerOf } from './provider';
import { withinQuota } from './usage';

const MODEL = '@cf/deepgram/aura-2-en';

/** Without one, her device speaks. */
export const hasVoice = (config: Config): boolean => providerOf(config) === 'workers-ai';

/** English text as an MP3, or null if there is no voice to be had just now. */
export async function speak(services: Services, authorId: string, text: string): Promise<ArrayBuffer | null> {
  const spoken = await withinQuota(services, { authorId, purpose: 'speech', model: MODEL }, async () => {
    // Its type says a string, but it sends a stream.
    const options = { returnRawResponse: true, signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) } as const;
    const reply = await services.ai.run(MODEL, { text, encoding: 'mp3' }, options);
    if (!reply.ok) throw new Error(`The voice answered ${reply.status}.`);
    // It is priced by the character.
    return { sound: await reply.arrayBuffer(), cost: { inputTokens: text.length } };
  });
  return spoken?.sound ?? null;
}
