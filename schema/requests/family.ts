import { z } from 'zod';
import { m } from '#messages';
import { locales } from '#messages/runtime';
import { collapseWhitespace, VISIBILITIES } from '../answers';
import { MAX_NOTE_LENGTH, MAX_QUESTION_LENGTH } from '../family';
import { STAGE_IDS } from '../stages';
import { email, id, line, name } from './fields';

export const invitee = z.object({ name: name(m.label_their_name), email, locale: z.enum(locales).optional() });
export const stewardChoice = z.object({ memberId: id.nullable() });
export const visibilityChoice = z.object({ visibility: z.enum(VISIBILITIES) });
export const helperChoice = z.object({ helper: z.boolean() });
export const tableTurn = z.object({
  stageId: z.enum(STAGE_IDS),
  /** The questions skipped in this sitting, the last one last. */
  passed: z.array(id).max(200).default([]),
  /** She has a story of her own. */
  own: z.boolean().default(false),
});
export type TableTurn = z.output<typeof tableTurn>;
export const digestChoice = z.object({ digest: z.boolean() });

export const note = z.object({
  text: z
    .string({ error: () => m.fault_family_write_your_note() })
    .overwrite(collapseWhitespace)
    .min(1, { error: () => m.fault_family_write_your_note() })
    .max(MAX_NOTE_LENGTH, { error: () => m.fault_family_note_too_long({ most: MAX_NOTE_LENGTH }) }),
});

export const familyQuestion = z.object({
  question: line(m.label_your_question, MAX_QUESTION_LENGTH),
  stageId: z.enum(STAGE_IDS).optional(),
});
export type NewQuestion = z.output<typeof familyQuestion>;

export const spelling = z.object({
  written: name(m.label_name_as_it_is_written),
  suggested: name(m.label_right_spelling),
});
