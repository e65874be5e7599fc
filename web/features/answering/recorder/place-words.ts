import type { mergeTranscript } from '../../../../schema/merge-transcript';

let merge: typeof mergeTranscript | undefined;

/** The merge is needed only once she has typed over her words, so it is not in the first download. */
export async function prepareMerge(): Promise<void> {
  merge = (await import('../../../../schema/merge-transcript')).mergeTranscript;
}

/** Puts a take's better words in place of those shown. Until they can be merged with her changes, they wait. */
export function placeWords(answer: string, shown: string, better: string): string {
  if (shown === '') return better === '' ? answer : [answer.trimEnd(), better].filter(Boolean).join('\n\n');
  if (`\n${answer}`.endsWith(`\n${shown}`)) return (answer.slice(0, -shown.length) + better).trimEnd();
  return merge?.(answer, shown, better) ?? answer;
}
