import { type Context, Hono } from 'hono';
import type { Answer } from '../../schema/answers';
import { answerEdit, answerText, autosave, newAnswer, newDraft } from '../../schema/requests/answers';
import { isStageId, STAGES, type StageId } from '../../schema/stages';
import { asAuthor, readAsAuthor, withSession } from '../accounts/signed-in';
import { notFound } from '../platform/refusal';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { listQuestions, skipQuestion } from '../questions/questions';
import { findDraft, listAnswers, listDrafts } from './answers';
import { beforeSave, saveAnswer, type Target } from './save';
import { exportStage } from './stage-download';
import { progressOf, talliesOf } from './tallies';
import type { Write } from './write-rules';

export function requireStage(id: string): StageId {
  if (!isStageId(id)) throw notFound('Life stage');
  return id;
}

async function save(c: Context, target: Target, write: Write): Promise<Answer> {
  const { services } = c.var;
  const [author, before] = await readAsAuthor(c, (authorId) => beforeSave(services.db, authorId, target, write));
  return saveAnswer(services, author, before);
}

export const answerRoutes = new Hono<AppEnv>()
  .get('/life-stages', (c) => c.json(STAGES))
  .get('/life-stages/:stageId/questions', asAuthor, async (c) =>
    c.json(await listQuestions(c.var.services, c.var.author.id, requireStage(c.req.param('stageId')))),
  )
  .post('/questions/:id/skip', asAuthor, async (c) => {
    await skipQuestion(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ skipped: true });
  })
  .get('/user/progress', async (c) => {
    const [author, tallies] = await readAsAuthor(c, (authorId) => talliesOf(c.var.services.db, authorId));
    return c.json(progressOf(author, tallies));
  })
  .get('/user/responses', asAuthor, async (c) => c.json(await listAnswers(c.var.services, c.var.author)))
  .get('/responses/download/:stageId', asAuthor, (c) =>
    exportStage(c.var.services, c.var.author, requireStage(c.req.param('stageId'))),
  )
  .get('/responses/drafts', asAuthor, async (c) => c.json(await listDrafts(c.var.services, c.var.author)))
  .get('/responses/draft/:questionId', asAuthor, async (c) =>
    c.json(await findDraft(c.var.services, c.var.author, c.req.param('questionId'))),
  )
  .post('/responses/draft', withSession, jsonBody(newDraft), async (c) =>
    c.json(await save(c, c.req.valid('json'), { status: 'recording' })),
  )
  .patch('/responses/:id/autosave', withSession, jsonBody(autosave), async (c) => {
    const { originalTranscript, recordingDuration: seconds, ...write } = c.req.valid('json');
    const text = write.status === 'complete' ? parseInput(answerText, originalTranscript) : originalTranscript;
    return c.json(await save(c, { answerId: c.req.param('id') }, { ...write, text, seconds }));
  })
  .post('/responses', withSession, jsonBody(newAnswer), async (c) => {
    const { questionId, originalTranscript: text, recordingDuration: seconds, ...write } = c.req.valid('json');
    return c.json(await save(c, { questionId }, { ...write, text, seconds, status: 'complete' }));
  })
  .patch('/responses/:id', withSession, jsonBody(answerEdit), async (c) => {
    const { originalTranscript: text, recordingDuration: seconds, ...write } = c.req.valid('json');
    return c.json(await save(c, { answerId: c.req.param('id') }, { ...write, text, seconds, status: 'complete' }));
  });
