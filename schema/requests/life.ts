import { z } from 'zod';
import { m } from '#messages';
import { KIN } from '../life';
import { line, name } from './fields';

const YEAR = { error: () => m.fault_life_give_year_in() };

/** Only what is given changes. */
export const lifeEntry = z
  .object({
    name: name(m.label_name).nullable(),
    relation: line(m.label_relation, 40).toLowerCase().nullable(),
    dead: z.boolean(),
    leaveAlone: z.boolean(),
    kind: z.enum(['move', 'work']),
    what: name(m.label_place_or_work),
    year: z.int(YEAR).min(1850, YEAR).max(2200, YEAR).nullable(),
    place: name(m.label_place).nullable(),
    never: z.array(z.enum(KIN)).max(KIN.length),
    removed: z.boolean(),
  })
  .partial();

export type LifeChange = z.infer<typeof lifeEntry>;
