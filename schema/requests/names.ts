import { z } from 'zod';
import { m } from '#messages';
import { MAX_PLACES } from '../names';
import { id, name, type Words } from './fields';

const spelling = (label: Words) =>
  name(label).regex(/\p{L}/u, { error: () => m.fault_names_needs_at_least({ label: label() }) });

export const respelling = z
  .object({ from: spelling(m.label_name_as_it_is_written_now), to: spelling(m.label_right_spelling) })
  .refine(({ from, to }) => from !== to || /\p{Lu}/u.test(to), {
    path: ['to'],
    error: () => m.fault_names_both_spellings_are(),
  });

export const newCorrection = respelling.safeExtend({
  places: z
    .array(z.object({ answerId: id, revision: z.int(), at: z.int() }))
    .min(1, { error: () => m.fault_names_choose_at_least() })
    .max(MAX_PLACES, { error: () => m.fault_names_at_most_places({ most: MAX_PLACES }) }),
});

export type Respelling = z.infer<typeof respelling>;
export type NewCorrection = z.infer<typeof newCorrection>;
