import { z } from 'zod';
import type { Services } from '../services';
import { openAiClient, PROVIDER_TIMEOUT_MS, ProviderFailure, providerOf } from './provider';
import { type Cost, withinQuota } from './usage';

export interface Speech {
  wav: Uint8Array;
  seconds: number;
  /** A tag such as en-US. */
  language: string;
  /** Her people and places, so that they are spelled her way. */
  hints: string[];
}

const segment = z.object({ text: z.string(), no_speech_prob: z.number().nullish(), avg_logprob: z.number().nullish() });

const transcription = z.object({
  text: z.string(),
  segments: z.array(segment).nullish().catch(null),
  usage: z.object({ input_tokens: z.int().optional(), output_tokens: z.int().optional() }).nullish().catch(null),
});

/** Whisper's own test for a stretch without speech. */
function isGuess({ no_speech_prob: noSpeech, avg_logprob: confidence }: z.infer<typeof segment>): boolean {
  return (noSpeech ?? 0) > 0.6 && (confidence ?? 0) < -1;
}

function askWorkersAi({ ai }: Services, model: string, { wav, language, hints }: Speech): Promise<unknown> {
  const input = {
    audio: Buffer.from(wav).toString('base64'),
    language,
    vad_filter: true,
    condition_on_previous_text: false,
    ...(hints.length > 0 && { initial_prompt: hints.join(', ') }),
  };
  return ai.run(model, input, { signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) });
}

async function askOpenAi({ config }: Services, model: string, { wav, language, hints }: Speech): Promise<unknown> {
  const client = await openAiClient(config);
  const guidance = model.startsWith('gpt-transcribe')
    ? { languages: [language], ...(hints.length > 0 && { keywords: hints }) }
    : { language, ...(hints.length > 0 && { prompt: hints.join(', ') }) };
  const file = new File([wav], 'phrase.wav', { type: 'audio/wav' });
  return client.audio.transcriptions.create({ file, model, response_format: 'json', ...guidance });
}

/** Null if it must wait, for a provider or for tomorrow's quota. Throws a `ProviderFailure` if the call fails. */
export async function transcribe(services: Services, authorId: string, speech: Speech): Promise<string | null> {
  const { config } = services;
  const provider = providerOf(config);
  if (!provider) return null;
  const [ask, model] =
    provider === 'openai'
      ? [askOpenAi, config.OPENAI_TRANSCRIPTION_MODEL]
      : [askWorkersAi, config.WORKERS_AI_TRANSCRIPTION_MODEL];

  const call = async (): Promise<{ text: string; cost: Cost }> => {
    try {
      const { language } = new Intl.Locale(speech.language);
      const { text, segments, usage } = transcription.parse(await ask(services, model, { ...speech, language }));
      const heard = segments?.some(isGuess) ? segments.filter((one) => !isGuess(one)) : [{ text }];
      return {
        text: heard.map((one) => one.text).join(' '),
        cost: { audioSeconds: speech.seconds, inputTokens: usage?.input_tokens, outputTokens: usage?.output_tokens },
      };
    } catch (error) {
      throw new ProviderFailure(error);
    }
  };
  return (await withinQuota(services, { authorId, purpose: 'transcription', model }, call))?.text ?? null;
}
