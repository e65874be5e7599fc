import { Hono } from 'hono';
import { allow } from '../../accounts/allow';
import { loggedAs, mayTakeBack } from '../../accounts/deeds';
import type { AppEnv } from '../../platform/services';
import { downloadChapters, serveAudiobook } from './audiobook';
import { setHeard } from './cut-stories';
import { contentsOf } from './running-order';
import { readRunningOrder } from './stored-order';

const DOWNLOADED = 'Downloaded the audiobook';

export const audiobookRoutes = new Hono<AppEnv>()
  .get('/book/audiobook', allow('author', 'steward'), (c) => {
    const version = c.req.query('version');
    // The player asks again at every jump, which would fill her list of what her steward has done.
    if (version === undefined) c.set('deed', DOWNLOADED);
    return serveAudiobook(c.var.services, c.var.actor, c.req.raw, version);
  })
  .get('/book/audiobook/zip', allow('author', 'steward'), loggedAs(DOWNLOADED), (c) =>
    downloadChapters(c.var.services, c.var.actor),
  )
  .get('/book/audiobook/contents', allow('author', 'steward'), async (c) =>
    c.json(contentsOf(await readRunningOrder(c.var.services, c.var.actor))),
  )
  .put('/book/audiobook/cut/:id', allow('author'), async (c) => {
    await setHeard(c.var.services.db, c.var.author.id, c.req.param('id'), true);
    return c.json({ heard: true });
  })
  .delete('/book/audiobook/cut/:id', allow('author'), mayTakeBack, async (c) => {
    await setHeard(c.var.services.db, c.var.author.id, c.req.param('id'), false);
    return c.json({ heard: false });
  })
  .get('/circles/:authorId/audiobook', allow('member'), (c) =>
    serveAudiobook(c.var.services, c.var.actor, c.req.raw, c.req.query('version')),
  )
  .get('/circles/:authorId/audiobook/zip', allow('member'), (c) => downloadChapters(c.var.services, c.var.actor))
  .get('/circles/:authorId/audiobook/contents', allow('member'), async (c) =>
    c.json(contentsOf(await readRunningOrder(c.var.services, c.var.actor))),
  );
