import { Hono } from 'hono';
import { STEWARD_PARAMETER } from '../../schema/family';
import type { AppEnv } from '../platform/services';
import {
  type Guard,
  guardNewTake,
  guardPhoto,
  guardPhotoList,
  guardRecording,
  guardRecordingList,
  guardTake,
  guardWords,
} from './finished-answers';
import { scopeOf } from './sessions';
import { sessionToken } from './signed-in';

/** All that a reminder's session may do. Any other route that asks who she is refuses it. */
const OPEN: [method: string, path: string, guard?: Guard][] = [
  ['GET', '/auth/user'],
  ['GET', '/user/current'],
  ['GET', '/user/progress'],
  ['GET', '/life-stages/:stageId/questions'],
  ['POST', '/life-stages/:stageId/next-question'],
  ['POST', '/questions/:id/skip'],
  ['POST', '/memoir/start'],
  ['POST', '/memoir/next-question'],
  ['POST', '/memoir/respond', guardWords],
  ['GET', '/responses/draft/:questionId'],
  ['POST', '/responses/draft', guardWords],
  ['PATCH', '/responses/:id/autosave', guardWords],
  ['POST', '/responses', guardWords],
  ['PUT', '/takes/:id', guardNewTake],
  ['PUT', '/takes/:id/sound/:offset', guardTake],
  ['PUT', '/takes/:id/phrases/:start', guardTake],
  ['POST', '/takes/:id/hand-over', guardTake],
  ['DELETE', '/takes/:id', guardTake],
  ['GET', '/recordings', guardRecordingList],
  ['GET', '/responses/:id/recording', guardRecording],
  ['GET', '/photos', guardPhotoList],
  ['GET', '/photos/:id/:size', guardPhoto],
  ['POST', '/support/ticket'],
];

/** Mounted before the routes it names. It costs a full session nothing. */
export const reminderScope: Hono<AppEnv> = new Hono<AppEnv>();

for (const [method, path, guard] of OPEN) {
  reminderScope.on(method, path, (c, next) => {
    // That parameter asks for someone else's book, as her steward.
    if (scopeOf(sessionToken(c) ?? '') === 'full' || c.req.query(STEWARD_PARAMETER) !== undefined) return next();
    c.set('openToReminders', true);
    return guard ? guard(c, next) : next();
  });
}
