import type { Author } from '../../../schema/accounts';
import { askModel } from '../../platform/ai/model';
import { ModelFailure } from '../../platform/ai/model-failure';
import type { Statement } from '../../platform/database';
import { log, logFailure } from '../../platform/log';
import type { Services } from '../../platform/services';
import type { Choice, Situation } from '../situation';
import { factsFrom, judge, withGravity } from './judge';
import { note, readLife } from './life';
import { brief } from './prompt';

interface Advice {
  /** None if the model failed, or its question did. */
  choice?: Choice;
  /** With anything grave that it heard and the rules did not. */
  situation?: Situation;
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
    const heard = withGravity(situation, reply);
    const verdict = judge(reply, { language, situation: heard, life, briefing });
    if (typeof verdict !== 'string') return { choice: verdict, situation: heard, noted };
    log('model_question_unused', { authorId, reason: verdict });
    return { situation: heard, noted };
  } catch (error) {
    if (error instanceof ModelFailure) log('model_question_unused', { authorId, reason: error.reason });
    else logFailure('model_interview_failed', error, { authorId });
    return { noted: [] };
  }
}
