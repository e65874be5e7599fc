import { hasWords } from '../../../schema/transcript';
import { lettersOf, splitSentences } from '../../../schema/words';
import type { Speech, Transcription } from '../../platform/ai/transcribe';
import { withoutEcho, withoutHints } from './echoes';
import { withoutLoops } from './loops';
import { isSignOff } from './sign-offs';

/** An auctioneer's pace. Someone telling a story says about twelve. */
const LETTERS_PER_SECOND = 30;
/** Whisper's own mark of a text that repeats itself. */
const LOOPING_RATIO = 2.4;
/** Far more than half a minute holds. What is past it is a loop, and is not worth the time to search. */
const LONGEST_TEXT = 5000;

const SOUNDS =
  /\b(?:laugh|chuckl|cough|sigh|sniff|sob|cr(?:y|ies)|clears|music|applau|silen|pause|inaudible|indistinct|mumbl|noise|static)/i;

type Report = Pick<Transcription, 'text' | 'segments' | 'voicedSeconds'>;

/** Whisper's own test for a stretch without speech, and a sterner one for when it is all but sure. */
function isGuess({ no_speech_prob: noSpeech, avg_logprob: confidence }: Report['segments'][number]): boolean {
  return (noSpeech ?? 0) > 0.6 && (confidence ?? -1) < ((noSpeech ?? 0) > 0.85 ? -0.7 : -1);
}

/** A model writes an aside of hers in round brackets too, but then inside a sentence. If she sings, the words stay. */
function withoutSoundTags(text: string): string {
  return text
    .replace(/[♪♫🎵🎶]|<\|[^|]*\|>|[[【][^\]】]*[\]】]|\*[^*]+\*/gu, ' ')
    .replace(/(?<=[.!?]) (?:\.{2,}|…)(?= |$)/g, '')
    .replace(/[(（][^)）]*[)）]/g, (tag: string, at: number, whole: string) => {
      const standsApart = /(?:^|[.!?…)。])\s*$/.test(whole.slice(0, at)) && !/[.!?]\)$/.test(tag);
      const length = tag.trim().split(/\s+/).length;
      return (standsApart && length <= 5) || (SOUNDS.test(tag) && length <= 2) ? ' ' : tag;
    });
}

export function oneLine(text: string): string {
  return text.toWellFormed().slice(0, LONGEST_TEXT).replace(/\s+/g, ' ').trim();
}

/** A model's text for a phrase, without what it made up. */
export function withoutInventions(report: Report, speech: Pick<Speech, 'seconds' | 'hints' | 'before'>): string {
  if (report.voicedSeconds === 0) return '';
  const { segments } = report;
  const trusted = segments.some(isGuess) ? segments.filter((one) => !isGuess(one)) : [report];
  const untagged = oneLine(withoutSoundTags(oneLine(trusted.map(({ text }) => text).join(' '))));
  const room = ((report.voicedSeconds ?? speech.seconds) + 1) * LETTERS_PER_SECOND;
  const fits = (text: string): boolean => lettersOf(text).length <= room;

  const looping = !fits(untagged) || segments.some((one) => (one.compression_ratio ?? 0) > LOOPING_RATIO);
  const text = splitSentences(withoutEcho(withoutLoops(untagged.replace(/ (?=[,.!?](?: |$))/g, ''), looping), speech))
    .map((sentence) => sentence.trim())
    .map((sentence) => (isSignOff(sentence) ? '' : withoutHints(sentence, speech.hints)))
    .filter(hasWords)
    .join(' ');
  // A bare "you" is what Whisper hears in a click.
  return fits(text) && !/^you\.?$/i.test(text) ? text : '';
}
