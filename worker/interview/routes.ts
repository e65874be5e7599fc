import { Hono } from 'hono';
import type { Author } from '../../schema/accounts';
import type { InterviewQuestion } from '../../schema/answers';
import { interviewAnswer, newConversation, nextQuestionRequest, topicToAvoid } from '../../schema/requests/interview';
import { isStageId, type StageId } from '../../schema/stages';
import { admitReading, allow, allowReading } from '../accounts/allow';
import { requireAbility } from '../accounts/authors';
import { countWrite } from '../accounts/signed-in';
import { requireStage } from '../answers/routes';
import { beforeSave, saveAnswer } from '../answers/save';
import { type Reading, reading } from '../platform/database';
import { notFound } from '../platform/refusal';
import { jsonBody } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { worded } from '../questions/wording';
import { addAvoided, listAvoided, removeAvoided } from './avoided/topics';
import { waitingQuestion } from './family-first';
import { nextListedQuestion } from './fixed-list';
import { nextQuestion } from './next-question';
import { type Notes, notesOn } from './notes';
import { spoken } from './spoken';

/** A conversation is one author in one stage, so its id says all there is to store. */
function stageIn(conversationId: string, authorId: string): StageId | undefined {
  const stageId = conversationId.slice(authorId.length + 1);
  return conversationId.startsWith(`${authorId}.`) && isStageId(stageId) ? stageId : undefined;
}

function requireConversation(conversationId: string, author: Author): StageId {
  requireAbility(author, 'interview');
  const stageId = stageIn(conversationId, author.id);
  if (!stageId) throw notFound('Conversation');
  return stageId;
}

export const interviewRoutes = new Hono<AppEnv>()
  .get('/user/avoided-topics', allow('author'), async (c) =>
    c.json(await listAvoided(c.var.services.db, c.var.author.id)),
  )
  .post('/user/avoided-topics', allow('author'), jsonBody(topicToAvoid), async (c) =>
    c.json(await addAvoided(c.var.services, c.var.author, c.req.valid('json'))),
  )
  .delete('/user/avoided-topics/:id', allow('author'), async (c) =>
    c.json(await removeAvoided(c.var.services, c.var.author.id, c.req.param('id'))),
  )
  .post('/life-stages/:stageId/next-question', allow('author', 'reminder'), async (c) => {
    const { services, author } = c.var;
    const question = await nextListedQuestion(services, author.id, requireStage(c.req.param('stageId')));
    return c.json({ question: question && worded(question, author.language) });
  })
  .get('/questions/:id', allow('author', 'reminder'), async (c) => {
    const question = await waitingQuestion(c.var.services.db, c.var.author.id, c.req.param('id'));
    if (!question) throw notFound('Question');
    return c.json(worded(question, c.var.author.language));
  })
  .get('/spoken/:id', allow('author'), (c) => spoken(c.var.services, c.var.author, c.req.param('id')))
  .post('/memoir/start', allow('author', 'reminder'), jsonBody(newConversation), (c) => {
    requireAbility(c.var.author, 'interview');
    return c.json({ conversation: { id: `${c.var.author.id}.${requireStage(c.req.valid('json').stageId)}` } });
  })
  .post('/memoir/next-question', allowReading('author', 'reminder'), jsonBody(nextQuestionRequest), async (c) => {
    const { services } = c.var;
    const { conversationId, skipCurrentTopic, questionId, steer } = c.req.valid('json');
    const skip = skipCurrentTopic || steer !== undefined;
    if (skip) await countWrite(c);
    const [{ author }, notes] = await admitReading(c, (authorId): Reading<Notes | undefined> => {
      const stageId = stageIn(conversationId, authorId);
      return stageId ? notesOn(services.db, authorId, stageId) : reading([], () => undefined);
    });
    const stageId = requireConversation(conversationId, author);
    if (!notes) throw notFound('Conversation');
    const chosen = await nextQuestion(services, { author, stageId, skip, questionId, steer }, notes);
    const next = worded(chosen, author.language);
    const question: InterviewQuestion = { ...next, text: next.question, category: 'ai_conversation', conversationId };
    return c.json({ question });
  })
  .post('/memoir/respond', allowReading('author', 'reminder'), jsonBody(interviewAnswer), async (c) => {
    const { services } = c.var;
    const {
      conversationId,
      questionId,
      responseText: text,
      recordingDuration: seconds,
      ...write
    } = c.req.valid('json');
    const [actor, before] = await admitReading(c, (authorId) =>
      beforeSave(services.db, authorId, { questionId }, { ...write, text, seconds, status: 'complete' }),
    );
    // The answer is filed under its question's stage, whichever conversation it came through.
    requireConversation(conversationId, actor.author);
    return c.json(await saveAnswer(services, actor, before));
  });
