import { z } from 'zod';
import { m } from '#messages';
import { collapseWhitespace } from '../answers';
import { MAX_VOICE_LENGTH, VOICE_STATES } from '../other-voices';
import { id, untidied } from './fields';

const MISSING = { error: () => m.fault_other_voices_write_words_of() };
const TOO_LONG = { error: () => m.fault_other_voices_recollection_too_long({ most: MAX_VOICE_LENGTH }) };

export const newVoice = z.object({
  text: untidied(MAX_VOICE_LENGTH, TOO_LONG, MISSING)
    .overwrite(collapseWhitespace)
    .min(1, MISSING)
    .max(MAX_VOICE_LENGTH, TOO_LONG),
  answerId: id.optional(),
});
export type NewVoice = z.output<typeof newVoice>;

export const voiceChoice = z.object({ state: z.enum(VOICE_STATES) });
