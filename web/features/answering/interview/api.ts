import { queryOptions } from '@tanstack/react-query';
import type { Author } from '../../../../schema/accounts';
import type { Answer, Question, Steer } from '../../../../schema/answers';
import { bankLanguageOf } from '../../../../schema/bank-languages';
import { isEnglish } from '../../../../schema/languages';
import { NEXT_QUESTION_DELAY_MS } from '../../../../schema/limits';
import { may } from '../../../../schema/plans';
import type { StageProgress } from '../../../../schema/progress';
import type { TopicToAvoid } from '../../../../schema/requests/interview';
import type { StageId } from '../../../../schema/stages';
import { api, json } from '../../../lib/api';
import { failedWith } from '../../../lib/api-error';
import { queryClient, showChange } from '../../../lib/query-client';
import type { Write } from '../drafts/draft-keeper';
import type { Teller } from '../uploads/seat';
import { uploaderFor } from '../uploads/uploader';

/** One way of being asked questions. */
interface Flow {
  next(stageId: StageId, skipped?: Question, steer?: Steer): Promise<Question | null>;
  answer(question: Question, write: Write): Promise<Answer>;
}

const fixedList: Flow = {
  async next(stageId, skipped) {
    if (skipped) await json(api.questions[':id'].skip.$post({ param: { id: skipped.id } }));
    return (await json(api['life-stages'][':stageId']['next-question'].$post({ param: { stageId } }))).question;
  },
  answer: (question, write) => json(api.responses.$post({ json: { questionId: question.id, ...write } })),
};

function conversationIn(stageId: StageId): Promise<string> {
  return queryClient.fetchQuery({
    queryKey: ['conversation', stageId],
    queryFn: async () => (await json(api.memoir.start.$post({ json: { stageId } }))).conversation.id,
    // Whatever needs the conversation does its own retrying.
    retry: false,
  });
}

const interview: Flow = {
  async next(stageId, skipped, steer) {
    const request = {
      conversationId: await conversationIn(stageId),
      skipCurrentTopic: Boolean(skipped),
      questionId: skipped?.id,
      steer,
    };
    return (await json(api.memoir['next-question'].$post({ json: request }))).question;
  },
  async answer(question, { originalTranscript: responseText, ...write }) {
    const conversationId = await conversationIn(question.questionStageId);
    return json(
      api.memoir.respond.$post({ json: { conversationId, questionId: question.id, responseText, ...write } }),
    );
  },
};

/** The language to read a question in. The bank's are in English, unless they have been written in hers. */
export function languageOf({ origin }: Question, { language }: Teller): string {
  const hasBank = isEnglish(language) || bankLanguageOf(language);
  return (origin === 'bank' || origin === 'own') && !hasBank ? 'en-US' : language;
}

export function flowOf(author: Teller): Flow {
  return may(author, 'interview') ? interview : fixedList;
}

const avoidedTopics = api.user['avoided-topics'];

export const avoidedQuery = queryOptions({
  queryKey: ['avoided-topics'],
  queryFn: () => json(avoidedTopics.$get()),
  staleTime: 0,
});

export async function avoid(topic: TopicToAvoid): Promise<void> {
  await showChange(avoidedQuery.queryKey, await json(avoidedTopics.$post({ json: topic })));
}

export async function allowAgain(id: string): Promise<void> {
  await showChange(avoidedQuery.queryKey, await json(avoidedTopics[':id'].$delete({ param: { id } })));
}

/** How she came to need a question: by opening the stage, or by answering or skipping the one before. */
export interface Turn {
  number: number;
  answered?: Answer;
  skipped?: Question;
  /** She skipped by ruling something out. */
  ruledOut?: boolean;
  /** Or by asking for another kind of question. */
  steer?: Steer;
  /** She has a story of her own. */
  own?: boolean;
}

function unlessGone(error: unknown): null {
  if (failedWith(error, 'not_found')) return null;
  throw error;
}

/** Null when the stage is complete. */
export function questionQuery(author: Author, stage: StageProgress, turn: Turn) {
  const interviewed = may(author, 'interview');
  return queryOptions({
    queryKey: ['question', stage.id, turn.number],
    queryFn: async (): Promise<Question | null> => {
      const param = { stageId: stage.id };
      if (turn.own) return json(api['life-stages'][':stageId']['own-story'].$post({ param }));
      // She picked it from her family's list. If it has gone from there, the usual one follows.
      const id = turn.number === 0 && new URLSearchParams(location.search).get('question');
      const picked = id && (await json(api.questions[':id'].$get({ param: { id } })).catch(unlessGone));
      if (picked && picked.questionStageId === stage.id) return picked;
      // Words that never reached the server come first, whatever it would ask next.
      const unsent = uploaderFor(author.id)
        .words.all()
        .find(({ question, text }) => question.questionStageId === stage.id && text !== '');
      if (unsent && !turn.skipped) return unsent.question;
      // A full stage has no interview left, but her family may still have a question.
      if (stage.progress.completedQuestions >= stage.totalQuestions) return fixedList.next(stage.id, turn.skipped);
      if (turn.answered && interviewed) await new Promise((resolve) => setTimeout(resolve, NEXT_QUESTION_DELAY_MS));
      try {
        return await flowOf(author).next(stage.id, turn.skipped, turn.steer);
      } catch (error) {
        if (failedWith(error, 'stage_complete')) return null;
        throw error;
      }
    },
    gcTime: 0,
  });
}
