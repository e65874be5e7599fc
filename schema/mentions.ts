export const MENTION_KINDS = [
  'elder',
  'peer',
  'partner',
  'child',
  'acquaintance',
  'place',
  'birthplace',
  'topic',
] as const;
export type MentionKind = (typeof MENTION_KINDS)[number];

/** "tender" was spoken of beside a death, and "painful" beside cruelty, estrangement or absence. */
export const MENTION_TONES = ['plain', 'tender', 'painful'] as const;
export type MentionTone = (typeof MENTION_TONES)[number];
