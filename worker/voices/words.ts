import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import type { MemberRow } from '../accounts/actor';
import { ProviderFailure, transcriberOf } from '../platform/ai/provider';
import { type Speech, transcribe } from '../platform/ai/transcribe';
import { CALLS_PER_DAY, withinQuota } from '../platform/ai/usage';
import { logFailure } from '../platform/log';
import type { Services } from '../platform/services';
import { spend } from '../platform/throttle';
import { withoutInventions } from '../recordings/inventions/inventions';
import { readPhrase } from '../recordings/wav';

/** So that a keen relative cannot use up what she needs for her own stories. */
const PHRASES_A_DAY = CALLS_PER_DAY.transcription / 10;

/** The words of one phrase, or null if they cannot be written down. Nothing is stored: the relative corrects them first. */
export async function wordsOfPhrase(
  services: Services,
  author: Author,
  member: MemberRow,
  given: Uint8Array,
): Promise<string | null> {
  const { wav, seconds, silent } = readPhrase(given);
  const transcriber = transcriberOf(services.config);
  if (!transcriber) return null;
  if (silent) return '';
  await spend(services, { of: m.too_many_phrases, by: member.id, limit: PHRASES_A_DAY, minutes: 24 * 60 });
  // No hints: a model may repeat them, and her names can come from stories that this relative may not read.
  const speech: Speech = { sound: wav, format: 'wav', seconds, language: author.language, hints: [], before: '' };
  const call = { authorId: author.id, purpose: 'transcription', model: transcriber.model } as const;
  try {
    const report = await withinQuota(services, call, () => transcribe(services, transcriber, speech));
    return report && withoutInventions(report, speech);
  } catch (error) {
    if (!(error instanceof ProviderFailure)) throw error;
    logFailure('transcription_failed', error, { authorId: author.id });
    return null;
  }
}
