import { z } from 'zod';
import type { Services } from '../services';
import { openAiClient, PROVIDER_TIMEOUT_MS, ProviderFailure, type Server, type Transcriber } from './provider';
import type { Cost } from './usage';

export interface Speech {
  sound: Uint8Array;
  format: 'wav' | 'mp3';
  seconds: number;
  /** A tag such as en-US. */
  language: string;
  /** Her people and places, so that they are spelled her way. */
  hints: string[];
  /** What she said just before, so that a sentence can go on across a pause. */
  before: string;
}

const measure = z.number().nullish().catch(null);
const segment = z.object({
  text: z.string(),
  no_speech_prob: measure,
  avg_logprob: measure,
  compression_ratio: measure,
});
const voiced = z.object({ duration_after_vad: measure });

const transcription = voiced.extend({
  text: z.string(),
  segments: z.array(segment).nullish().catch(null),
  transcription_info: voiced.nullish().catch(null),
  usage: z.object({ input_tokens: z.int().optional(), output_tokens: z.int().optional() }).nullish().catch(null),
});

/** What the model wrote, with whatever the provider says of how far to trust it. */
export interface Transcription {
  text: string;
  segments: z.infer<typeof segment>[];
  /** How long its voice detector heard someone speak. */
  voicedSeconds: number | null;
  cost: Cost;
}

/** Whisper takes its prompt for the text that went before, and reads only the end of it. */
function promptOf({ hints, before }: Speech): string | undefined {
  return [hints.join(', '), before].filter(Boolean).join('. ') || undefined;
}

function askWorkersAi({ ai }: Services, model: string, speech: Speech): Promise<unknown> {
  const prompt = promptOf(speech);
  const input = {
    audio: Buffer.from(speech.sound).toString('base64'),
    language: speech.language,
    vad_filter: true,
    condition_on_previous_text: false,
    ...(prompt && { initial_prompt: prompt }),
  };
  return ai.run(model, input, { signal: AbortSignal.timeout(PROVIDER_TIMEOUT_MS) });
}

async function askOpenAi(server: Server, model: string, speech: Speech): Promise<unknown> {
  const { sound, format, language, hints, before } = speech;
  const { transcriptions } = (await openAiClient(server)).audio;
  const guidance = model.startsWith('gpt-transcribe')
    ? { languages: [language], keywords: hints.length > 0 ? hints : undefined, prompt: before || undefined }
    : { language, prompt: promptOf(speech) };
  const file = new File([sound], `phrase.${format}`, { type: format === 'wav' ? 'audio/wav' : 'audio/mpeg' });
  const plainly = () => transcriptions.create({ file, model, response_format: 'json', ...guidance });
  if (model.startsWith('gpt-')) return plainly();
  // Only this form reports the model's doubts, and not every compatible server has it.
  return transcriptions
    .create({ file, model, response_format: 'verbose_json', ...guidance })
    .catch((error: unknown) => {
      if (new ProviderFailure(error).rejected) return plainly();
      throw error;
    });
}

/** Throws a `ProviderFailure` if the call fails. The caller counts it against her quota. */
export async function transcribe(services: Services, transcriber: Transcriber, given: Speech): Promise<Transcription> {
  try {
    const speech = { ...given, language: new Intl.Locale(given.language).language };
    const { text, segments, usage, ...report } = transcription.parse(
      transcriber.provider === 'openai'
        ? await askOpenAi(transcriber.server, transcriber.model, speech)
        : await askWorkersAi(services, transcriber.model, speech),
    );
    return {
      text,
      segments: segments ?? [],
      voicedSeconds: (report.transcription_info ?? report).duration_after_vad ?? null,
      cost: { audioSeconds: speech.seconds, inputTokens: usage?.input_tokens, outputTokens: usage?.output_tokens },
    };
  } catch (error) {
    throw new ProviderFailure(error);
  }
}
