import { z } from 'zod';
import { KIN } from '../life';
import { line, name } from './fields';

const YEAR = 'Please give the year in four figures, such as 1958.';

/** Only what is given changes. */
export const lifeEntry = z
  .object({
    name: name('Name').nullable(),
    relation: line('Relation', 40).toLowerCase().nullable(),
    dead: z.boolean(),
    leaveAlone: z.boolean(),
    kind: z.enum(['move', 'work']),
    what: name('The place or work'),
    year: z.int(YEAR).min(1850, YEAR).max(2200, YEAR).nullable(),
    place: name('Place').nullable(),
    never: z.array(z.enum(KIN)).max(KIN.length),
    removed: z.boolean(),
  })
  .partial();

export type LifeChange = z.infer<typeof lifeEntry>;
