import { z } from 'zod';
import { MAX_STORY_CHARACTERS } from '../limits';

export const CONTENT_TOO_LONG = `Text to be typeset can be at most ${MAX_STORY_CHARACTERS.toLocaleString('en-US')} characters.`;

export const download = z.object({ content: z.string().nullish() });
