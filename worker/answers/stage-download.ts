import { and, eq } from 'drizzle-orm';
import { m } from '#messages';
import { fullName } from '../../schema/accounts';
import { stageName } from '../../schema/stage-names';
import { type StageId, stageOf } from '../../schema/stages';
import { shownQuestion } from '../../schema/stored-questions';
import { answers } from '../../schema/tables/answers';
import type { Actor } from '../accounts/actor';
import { attachment } from '../platform/files';
import { Refusal } from '../platform/refusal';
import type { Services } from '../platform/services';
import { inOrderTold, isComplete, selectAnswers } from './answers';

/** One stage's questions and answers as a text file, word for word. */
export async function exportStage({ db }: Services, actor: Actor, stageId: StageId): Promise<Response> {
  const stage = stageName(stageId);
  const told = await selectAnswers(db, actor, and(eq(answers.stageId, stageId), isComplete)).orderBy(...inOrderTold);
  if (told.length === 0) throw new Refusal('not_found', m.answer_browser_no_responses_found());
  const heading = [
    m.stage_download_stage({ stage, ageRange: stageOf(stageId).ageRange }),
    m.stage_download_told_by({ name: fullName(actor.author) }),
  ];
  const text = [
    heading.join('\n'),
    ...told.map(
      ({ questionText, text }, at) =>
        `${m.stage_download_question({ number: at + 1, question: shownQuestion(questionText) })}\n\n${text}`,
    ),
  ].join('\n\n\n');
  // A header takes no accents.
  const name = m.stage_download_file_name({ stage }).normalize('NFD').replace(/\p{M}/gu, '').replaceAll(' ', '_');
  // The byte order mark makes older Windows programs read accents correctly.
  return attachment(`\ufeff${text}\n`, `${name}.txt`, 'text/plain; charset=utf-8');
}
