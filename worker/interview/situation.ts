import type { AskedQuestion, Question, QuestionOrigin } from '../../schema/answers';
import type { StageId } from '../../schema/stages';
import type { Theme } from '../../schema/themes';
import type { Hearing, InterviewRules, Mention } from '../language/hearing';
import type { Avoided } from './avoided/rules';

export interface Remembered extends Mention {
  answerId: string;
  stageId: StageId;
}

export interface RecentAnswer extends Hearing {
  answerId: string;
  questionText: string;
}

/** All that the choice of a next question depends on. Nothing in it comes from the words of a private answer. */
export interface Situation {
  stageId: StageId;
  /** For her language, if there are any. */
  rules?: InterviewRules;
  /** This stage's answered questions, oldest first. */
  answered: { id: string; origin: QuestionOrigin; theme: Theme | null }[];
  /** This stage's skipped questions, the longest ago first. */
  skipped: AskedQuestion[];
  /** Whether the last thing she did was to skip. */
  justSkipped: boolean;
  /** This stage's last two answers, less any that is private or in a language without rules. */
  recent: [last?: RecentAnswer, before?: Pick<Hearing, 'somber'>];
  /** From any stage. */
  looseEnds: Remembered[];
  /** People spoken of beside a death or a hurt, in any stage. */
  needingCare: Mention[];
  /** The marks left by every follow-up so far. */
  used: string[];
  /** What she has told us not to ask about. */
  avoided?: Avoided[];
}

export interface Choice {
  question: Question;
  /** As she would be offered it, to rule out: "your sister Ruth". */
  subject: string | null;
  sources: string[];
  /** To be added to `used`. */
  marks: string[];
}
