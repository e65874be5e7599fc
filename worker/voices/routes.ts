import { Hono } from 'hono';
import { m } from '#messages';
import { voiceChoice } from '../../schema/requests/other-voices';
import { MAX_PHRASE_SECONDS } from '../../schema/voice';
import { allow } from '../accounts/allow';
import { loadAuthor } from '../accounts/authors';
import { mayTakeBack } from '../accounts/deeds';
import { sendsMail } from '../mail/outbox';
import { jsonBody, readBytes } from '../platform/request-body';
import type { AppEnv } from '../platform/services';
import { MAX_WAV_BYTES } from '../recordings/wav';
import { readVoiceForm, sendVoice } from './send';
import { serveVoice } from './sound';
import { decideVoice, eraseVoice, givenBy, listGiven, listReceived, requireVoice, toHer } from './voices';
import { wordsOfPhrase } from './words';

export const voiceRoutes = new Hono<AppEnv>()
  .post('/circles/:authorId/voices', allow('member'), sendsMail, async (c) =>
    c.json({ id: await sendVoice(c.var.services, c.var.actor, c.var.member, await readVoiceForm(c.req)) }),
  )
  .put('/circles/:authorId/voice-phrase', allow('member'), async (c) => {
    const wav = await readBytes(
      c.req,
      MAX_WAV_BYTES,
      m.refused_phrase_too_long({ maxPhraseSeconds: MAX_PHRASE_SECONDS }),
    );
    return c.json({ text: await wordsOfPhrase(c.var.services, c.var.author, c.var.member, wav) });
  })
  // What someone has given stays theirs to hear and withdraw after they have left her circle.
  .get('/given-voices', allow('person'), async (c) => c.json(await listGiven(c.var.services, c.var.account.person.id)))
  .get('/given-voices/:id/recording', allow('person'), async (c) => {
    const { db, files } = c.var.services;
    return serveVoice(files, await requireVoice(db, givenBy(c.var.account.person.id), c.req.param('id')), c.req.raw);
  })
  .delete('/given-voices/:id', allow('person'), mayTakeBack, async (c) => {
    const { services, account } = c.var;
    const voice = await requireVoice(services.db, givenBy(account.person.id), c.req.param('id'));
    const author = await loadAuthor(services, voice.authorId, 'Recollection');
    // It is her order that must be reviewed.
    c.set('admitted', { role: 'member', authorId: author.id, author });
    await eraseVoice(services, voice);
    return c.json({ withdrawn: true });
  })
  .get('/voices', allow('author'), async (c) => c.json(await listReceived(c.var.services, c.var.author.id)))
  .get('/voices/:id/recording', allow('author'), async (c) => {
    const { db, files } = c.var.services;
    return serveVoice(files, await requireVoice(db, toHer(c.var.author.id), c.req.param('id')), c.req.raw);
  })
  .patch('/voices/:id', allow('author'), mayTakeBack, jsonBody(voiceChoice), async (c) => {
    await decideVoice(c.var.services, c.var.author.id, c.req.param('id'), c.req.valid('json').state);
    return c.json(c.req.valid('json'));
  })
  .delete('/voices/:id', allow('author'), mayTakeBack, async (c) => {
    const { services, author } = c.var;
    await eraseVoice(services, await requireVoice(services.db, toHer(author.id), c.req.param('id')));
    return c.json({ deleted: true });
  });
