import type { AskedQuestion, Question, QuestionOrigin, Steer } from '../../schema/answers';
import type { LifePerson, PeopleAndYears, Someone } from '../../schema/life';
import type { StageId } from '../../schema/stages';
import type { Theme } from '../../schema/themes';
import type { Aside, Gravity, Hearing, InterviewRules, Mention } from '../language/hearing';
import type { Avoided } from './avoided/rules';

export interface Remembered extends Mention {
  answerId: string;
  stageId: StageId;
}

export interface RecentAnswer extends Hearing {
  answerId: string;
  questionText: string;
}

/** Her people and years as the interviewer uses them. */
export interface Bearings extends PeopleAndYears {
  /** What she has told in passing that the bank would ask. */
  told: Set<string>;
  /** When each story happened, by answer. */
  stories: Map<string, number | null>;
  /** With what her private answers tell. These only hold a question back or soften it, and are never named. */
  everyone: LifePerson[];
}

/** The answer that she has just given, until the interviewer has replied to it. */
export interface JustTold {
  answerId: string;
  gravity?: Gravity;
  aside?: Aside;
  cheerful?: boolean;
  /** It is itself the reply to a gentle question. */
  stayedWith: boolean;
  /** Those whose death it tells. */
  mourned: Someone[];
}

/** All that the choice of a next question depends on. */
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
  bearings?: Bearings;
  justTold?: JustTold;
  /** Something grave, or private, has just gone by that `recent` does not show. */
  subdued?: boolean;
  steer?: Steer;
  /** This one. */
  year?: number;
  /** The last thing that she told. */
  newest?: { answerId: string; isPrivate: boolean };
}

export interface Choice {
  question: Question;
  /** As she would be offered it, to rule out: "your sister Ruth". */
  subject: string | null;
  sources: string[];
  /** To be added to `used`. */
  marks: string[];
  /** It fills in her people and years, so it goes before a bank question that a model has chosen. */
  fillsGap?: boolean;
}
