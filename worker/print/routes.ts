import { Hono } from 'hono';
import type { Author } from '../../schema/accounts';
import { may } from '../../schema/plans';
import { approval, fileChoice } from '../../schema/requests/print';
import { allow } from '../accounts/allow';
import { requireAbility } from '../accounts/authors';
import { loggedAs } from '../accounts/deeds';
import { bookOf } from '../book/assemble';
import { readDraft } from '../book/so-far';
import { doubtsIn } from '../book/things-to-check';
import { sendsMail } from '../mail/outbox';
import { jsonBody, parseInput } from '../platform/request-body';
import type { AppEnv, Services } from '../platform/services';
import { copyRoutes } from './copies/routes';
import { hasPrinter } from './copies/which-printer';
import { approveProof, toOrder } from './orders';
import { readProgress } from './progress';
import { bookInProof, printFile, proofOf } from './proof';
import { reviewOrder } from './review';

/** Where copies can be bought, any plan with a book has a proof. */
function requireProofs({ config }: Services, author: Author): void {
  requireAbility(author, hasPrinter(config) && may(author, 'book') ? 'book' : 'print');
}

export const printRoutes = new Hono<AppEnv>()
  .route('/', copyRoutes)
  .get('/print/proof', allow('author', 'steward'), async (c) => {
    requireProofs(c.var.services, c.var.author);
    const draft = await readDraft(c.var.services, c.var.author);
    return c.json(await proofOf(c.var.services, bookOf(draft), doubtsIn(draft).length));
  })
  .get('/print/proof/:proof/:volume/:file', allow('author', 'steward'), loggedAs('Downloaded a proof'), async (c) => {
    const { services, author } = c.var;
    requireProofs(services, author);
    const choice = parseInput(fileChoice, c.req.param());
    const proofId = c.req.param('proof');
    const { order, frozen } = (await reviewOrder(services, author)) ?? {};
    const book = (order?.proofId === proofId && frozen?.book) || (await bookInProof(services, author, proofId));
    return printFile(services, author.id, book, choice, { watched: true });
  })
  .get('/print/progress', allow('author', 'steward'), async (c) =>
    c.json(await readProgress(c.var.services, c.var.author.id)),
  )
  .get('/print/order', allow('author', 'steward'), async (c) => {
    const { order, frozen } = (await reviewOrder(c.var.services, c.var.author)) ?? {};
    return c.json({
      order: order ? toOrder(order) : null,
      frozen: order && frozen ? { ...frozen.contents, volumes: order.volumes } : null,
    });
  })
  .post(
    '/print/order',
    allow('author', 'steward'),
    loggedAs('Ordered printed copies'),
    jsonBody(approval),
    sendsMail,
    async (c) => {
      requireAbility(c.var.author, 'print');
      return c.json(await approveProof(c.var.services, c.var.actor, c.req.valid('json')));
    },
  );
