import { type Context, Hono } from 'hono';
import type { Answer } from '../../schema/answers';
import { answerEdit, answerText, autosave, newAnswer, newDraft } from '../../schema/requests/answers';
import { visibilityChoice } from '../../schema/requests/family';
import { isStageId, type StageId } from '../../schema/stages';
import { admitReading, allow, allowReading } from '../accounts/allow';
import { logHelp, mayTakeBack } from '../accounts/deeds';
import { notFound } from '../platform/refusal';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { listQuestions, skipQuestion } from '../questions/questions';
import { worded } from '../questions/wording';
import { findDraft, listAnswers, listDrafts } from './answers';
import { DESCRIBED_STAGES } from './described-stages';
import { keepPrivate, saveAsHelper } from './helpers-writes';
import { ownStory, sentStory } from './own-story';
import { beforeSave, saveAnswer, type Target } from './save';
import { exportStage } from './stage-download';
import { progressOf, talliesOf } from './tallies';
import { setVisibility } from './visibility';
import type { Write } from './write-rules';

export function requireStage(id: string): StageId {
  if (!isStageId(id)) throw notFound('Life stage');
  return id;
}

async function save(c: Context, target: Target, write: Write): Promise<Answer> {
  const { services, admitted: helper } = c.var;
  if (helper) {
    const saved = await saveAsHelper(services, helper, target, write);
    if (write.text) logHelp(c, 'story', saved.id);
    return saved;
  }
  const [actor, before] = await admitReading(c, (authorId) => beforeSave(services.db, authorId, target, write));
  return saveAnswer(services, actor, before);
}

export const answerRoutes = new Hono<AppEnv>()
  .get('/life-stages', allow('anyone'), (c) => c.json(DESCRIBED_STAGES))
  .get('/life-stages/:stageId/questions', allow('author', 'reminder'), async (c) => {
    const { services, author } = c.var;
    const list = await listQuestions(services, author.id, requireStage(c.req.param('stageId')));
    return c.json(list.map((question) => worded(question, author.language)));
  })
  .post('/life-stages/:stageId/own-story', allow('author', 'reminder'), async (c) => {
    const { services, author } = c.var;
    return c.json(worded(await ownStory(services, author.id, requireStage(c.req.param('stageId'))), author.language));
  })
  .post('/questions/:id/skip', allow('author', 'reminder'), async (c) => {
    await skipQuestion(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ skipped: true });
  })
  .get('/user/progress', allowReading('author', 'reminder'), async (c) => {
    const [{ author }, tallies] = await admitReading(c, (authorId) => talliesOf(c.var.services.db, authorId));
    return c.json(progressOf(author, tallies));
  })
  .get('/user/responses', allow('author'), async (c) => c.json(await listAnswers(c.var.services, c.var.actor)))
  .get('/responses/download/:stageId', allow('author'), (c) =>
    exportStage(c.var.services, c.var.actor, requireStage(c.req.param('stageId'))),
  )
  .get('/responses/drafts', allow('author'), async (c) => c.json(await listDrafts(c.var.services, c.var.actor)))
  .get('/responses/draft/:questionId', allow('author', 'reminder', 'helper'), async (c) =>
    c.json(await findDraft(c.var.services, c.var.actor, c.req.param('questionId'))),
  )
  .post('/responses/draft', allowReading('author', 'reminder', 'helper'), jsonBody(newDraft), async (c) =>
    c.json(await save(c, c.req.valid('json'), { status: 'recording' })),
  )
  .patch('/responses/:id/autosave', allowReading('author', 'reminder', 'helper'), jsonBody(autosave), async (c) => {
    const { originalTranscript, recordingDuration: seconds, ...write } = c.req.valid('json');
    const text = write.status === 'complete' ? parseInput(answerText, originalTranscript) : originalTranscript;
    return c.json(await save(c, { answerId: c.req.param('id') }, { ...write, text, seconds }));
  })
  .post('/responses', allowReading('author', 'reminder', 'helper'), jsonBody(newAnswer), async (c) => {
    const {
      questionId,
      stageId,
      title,
      originalTranscript: text,
      recordingDuration: seconds,
      ...write
    } = c.req.valid('json');
    const question = questionId ? undefined : sentStory(requireStage(stageId ?? ''), title, write.writeId ?? text);
    return c.json(
      await save(
        c,
        { questionId: questionId ?? question?.id ?? '', question },
        { ...write, text, seconds, status: 'complete' },
      ),
    );
  })
  .patch('/responses/:id/visibility', allow('author', 'helper'), mayTakeBack, jsonBody(visibilityChoice), async (c) => {
    const choose = c.var.actor.role === 'helper' ? keepPrivate : setVisibility;
    logHelp(c, 'private', c.req.param('id'));
    return c.json(await choose(c.var.services, c.var.actor, c.req.param('id'), c.req.valid('json').visibility));
  })
  .patch('/responses/:id', allowReading('author'), jsonBody(answerEdit), async (c) => {
    const { originalTranscript: text, recordingDuration: seconds, ...write } = c.req.valid('json');
    return c.json(await save(c, { answerId: c.req.param('id') }, { ...write, text, seconds, status: 'complete' }));
  });
