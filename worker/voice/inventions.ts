/** What Whisper learned from subtitles and says to a quiet room. Each must be the whole phrase, so hers are safe. */
const STOCK_PHRASES = [
  /^you$/,
  /^(thank you|thanks)( so much| very much)? for watching( please subscribe| and see you next time)?$/,
  /^(please )?(like and )?subscribe( to (my|our|the) channel)?$/,
  /^(subtitles|captions|transcription|transcribed) by( \S+){1,5}$/,
  /^(\S+ ){0,8}amara org( community)?$/,
  /^untertitel(ung)? (im auftrag )?des zdf( \S+){0,3}$/,
  /^ご視聴ありがとうございました$/,
  /^(blank audio|)$/,
];

/** Nobody says more. A longer text is a model stuck in a loop. */
const CHARACTERS_PER_SECOND = 35;
const LOOP = /(\S.{0,100}? )\1{4,}/gu;

/** A model's text for a phrase, without what it made up. Words she had time to repeat stay. */
export function withoutInventions(heard: string, seconds: number): string {
  const spaced = `${heard.toWellFormed().replace(/\s+/g, ' ').trim()} `;
  const text = (spaced.length > seconds * CHARACTERS_PER_SECOND ? spaced.replace(LOOP, '$1') : spaced).trim();
  const bare = text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
  return STOCK_PHRASES.some((stock) => stock.test(bare)) ? '' : text;
}
