import type { Config } from '../config';
import type { Services } from '../services';
import { PROVIDER_TIMEOUT_MS, providerOf } from './provider';
import { withinQuota } from './usage';

/** By language. In any other, her device speaks. */
const VOICES = {
  en: { model: '@cf/deepgram/aura-2-en' },
  es: { model: '@cf/deepgram/aura-2-es', speaker: 'estrella' },
} as const;

export type VoiceLanguage = keyof typeof VOICES;

export const canSpeak = (language: string): language is VoiceLanguage => Object.hasOwn(VOICES, language);

/** Without one, her device speaks. */
export const hasVoice = (config: Config): boolean => providerOf(config) === 'workers-ai';

/** Text as an MP3, or null if there is no voice to be had just now. */
export async function speak(
  services: Services,
  authorId: string,
  text: string,
  language: VoiceLanguage,
): Promise<ArrayBuffer | null> {
  const { model, ...voice } = VOICES[language];
  const spoken = await withinQuota(services, { authorId, purpose: 'speech', model }, async () => {
    // Its type says a string, but it sends a stream.
    const options = { returnRawResponse: true, signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) } as const;
    const reply = await services.ai.run(model, { text, ...voice, encoding: 'mp3' }, options);
    if (!reply.ok) throw new Error(`The voice answered ${reply.status}.`);
    // It is priced by the character.
    return { sound: await reply.arrayBuffer(), cost: { inputTokens: text.length } };
  });
  return spoken?.sound ?? null;
}
