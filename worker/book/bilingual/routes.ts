import { Hono } from 'hono';
import { m } from '#messages';
import { sameLanguage } from '../../../schema/book-words/words';
import { secondLanguage, typedTranslation } from '../../../schema/requests/translations';
import { allow } from '../../accounts/allow';
import { requireAbility } from '../../accounts/authors';
import { loggedAs, logHelp } from '../../accounts/deeds';
import { hasModel } from '../../platform/ai/model';
import { Refusal } from '../../platform/refusal';
import { jsonBody } from '../../platform/request-body';
import type { AppEnv } from '../../platform/services';
import { chooseSecondLanguage, forgetHeld, undoTyping } from '../../translations/translations';
import { typeTranslation } from './by-hand';
import { translateSome } from './by-model';
import { reviewTranslations } from './review';

export const bilingualRoutes = new Hono<AppEnv>()
  .get('/translations', allow('author', 'steward', 'helper'), async (c) =>
    c.json(await reviewTranslations(c.var.services, c.var.actor)),
  )
  .put(
    '/translations/language',
    allow('author', 'steward'),
    loggedAs('Changed the book’s second language'),
    jsonBody(secondLanguage),
    async (c) => {
      const [{ services, author }, { language }] = [c.var, c.req.valid('json')];
      if (language) requireAbility(author, 'book');
      if (language && sameLanguage(language, author.language)) {
        throw new Refusal('invalid_input', m.translations_same_language(), { field: 'language' });
      }
      await chooseSecondLanguage(services, author.id, language);
      return c.json({ language });
    },
  )
  .post('/translations/round', allow('author', 'steward', 'helper'), async (c) => {
    const { services, author, actor } = c.var;
    if (hasModel(services.config)) await forgetHeld(services, author.id);
    await translateSome(services, author);
    return c.json(await reviewTranslations(services, actor));
  })
  .post('/translations/corrections', allow('author', 'steward', 'helper'), jsonBody(typedTranslation), async (c) => {
    const corrected = await typeTranslation(c.var.services, c.var.actor, c.req.valid('json'));
    if (corrected.saved && corrected.id) logHelp(c, 'translation', corrected.id);
    return c.json(corrected);
  })
  .delete('/translations/corrections/:id', allow('author', 'steward'), loggedAs('Undid a translation'), async (c) => {
    await undoTyping(c.var.services, c.var.author.id, c.req.param('id'));
    return c.json({ undone: true });
  });
