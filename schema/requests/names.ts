import { z } from 'zod';
import { MAX_PLACES } from '../names';
import { id, name } from './fields';

const spelling = (label: string) => name(label).regex(/\p{L}/u, `${label} needs at least one letter`);

export const respelling = z
  .object({ from: spelling('The name as it is written now'), to: spelling('The right spelling') })
  .refine(({ from, to }) => from !== to || /\p{Lu}/u.test(to), { path: ['to'], error: 'Both spellings are the same' });

export const newCorrection = respelling.safeExtend({
  places: z
    .array(z.object({ answerId: id, revision: z.int(), at: z.int() }))
    .min(1, 'Choose at least one place to correct')
    .max(MAX_PLACES, `At most ${MAX_PLACES} places can be corrected at once`),
});

export type Respelling = z.infer<typeof respelling>;
export type NewCorrection = z.infer<typeof newCorrection>;
