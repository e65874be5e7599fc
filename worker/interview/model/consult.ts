import type { Author } from '../../../schema/accounts';
import { askModel } from '../../platform/ai/model';
import { ModelFailure } from '../../platform/ai/model-failure';
import type { Statement } from '../../platform/database';
import { log, logFailure } from '../../platform/log';
import type { Services } from '../../platform/services';
import type { Choice, Situation } from '../situation';
import { factsFrom, judge } from './judge';
import { note, readLife } from './life';
import { brief } from './prompt';

interface Advice {
  /** None if the model failed, or its question did. */
  choice?: Choice;
  /** Stores what it noted from her answers, which is worth keeping even when its question is not. */
  noted: Statement[];
}

/** Never throws: whatever goes wrong here, the built-in interviewer can still ask. */
export async function consultModel(
  services: Services,
  { id: authorId, language }: Author,
  situation: Situation,
): Promise<Advice> {
  try {
    const life = await readLife(services.db, authorId, situation.stageId);
    const briefing = brief(language, situation, life);
    const reply = await askModel(services, authorId, briefing.ask);
    const noted = briefing.answers.flatMap((told, number) =>
      told.toNote ? [note(services.db, authorId, told, factsFrom(reply, number, told.text))] : [],
    );
    const verdict = judge(reply, { language, situation, life, briefing });
    if (typeof verdict !== 'string') return { choice: verdict, noted };
    log('model_question_unused', { authorId, reason: verdict });
    return { noted };
  } catch (error) {
    if (error instanceof ModelFailure) log('model_question_unused', { authorId, reason: error.reason });
    else logFailure('model_interview_failed', error, { authorId });
    return { noted: [] };
  }
}
