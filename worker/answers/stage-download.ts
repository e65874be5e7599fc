import { and, eq } from 'drizzle-orm';
import { fullName } from '../../schema/accounts';
import { type StageId, stageOf } from '../../schema/stages';
import { answers } from '../../schema/tables/answers';
import type { Actor } from '../accounts/actor';
import { attachment } from '../platform/files';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { inOrderTold, isComplete, selectAnswers } from './answers';

/** One stage's questions and answers as a text file, word for word. */
export async function exportStage({ db }: Services, actor: Actor, stageId: StageId): Promise<Response> {
  const stage = stageOf(stageId);
  const told = await selectAnswers(db, actor, and(eq(answers.stageId, stageId), isComplete)).orderBy(...inOrderTold);
  if (told.length === 0) throw new Refusal('not_found', 'No responses found for this stage');
  const text = [
    `${stage.name} (ages ${stage.ageRange})\nQuestions and answers, told by ${fullName(actor.author)}`,
    ...told.map((answer, index) => `Question ${index + 1}: ${answer.questionText}\n\n${answer.text}`),
  ].join('\n\n\n');
  // The byte order mark makes older Windows programs read accents correctly.
  return attachment(`\ufeff${text}\n`, `${stage.name.replaceAll(' ', '_')}_QA.txt`, 'text/plain; charset=utf-8');
}
