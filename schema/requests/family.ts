import { z } from 'zod';
import { collapseWhitespace, VISIBILITIES } from '../answers';
import { MAX_NOTE_LENGTH, MAX_QUESTION_LENGTH } from '../family';
import { STAGE_IDS } from '../stages';
import { email, id, line, name } from './fields';

export const invitee = z.object({ name: name('Their name'), email });
export const stewardChoice = z.object({ memberId: id.nullable() });
export const visibilityChoice = z.object({ visibility: z.enum(VISIBILITIES) });
export const digestChoice = z.object({ digest: z.boolean() });

export const note = z.object({
  text: z
    .string({ error: 'Please write your note' })
    .overwrite(collapseWhitespace)
    .min(1, 'Please write your note')
    .max(MAX_NOTE_LENGTH, `A note can be at most ${MAX_NOTE_LENGTH.toLocaleString('en-US')} characters`),
});

export const familyQuestion = z.object({
  question: line('Your question', MAX_QUESTION_LENGTH),
  stageId: z.enum(STAGE_IDS).optional(),
});
export type NewQuestion = z.output<typeof familyQuestion>;

export const spelling = z.object({ written: name('The name as it is written'), suggested: name('The right spelling') });
