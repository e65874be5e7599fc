import { and, eq } from 'drizzle-orm';
import type { Context, Hono, MiddlewareHandler } from 'hono';
import { m } from '#messages';
import { ACTING_HEADER, type Author, fullName, type Person } from '../../schema/accounts';
import { STEWARD_PARAMETER } from '../../schema/family';
import { members } from '../../schema/tables/family';
import { type Reading, read, together } from '../platform/database';
import { notFound, Refusal } from '../platform/refusal';
import type { AppEnv } from '../platform/services';
import { hashToken } from '../platform/tokens';
import { type Actor, linkLimited, type MemberRow, type StoryRole } from './actor';
import { type Account, loadAuthor } from './authors';
import { requireOperator } from './operator';
import { accountOf, likelyOwner, scopeOf } from './sessions';
import { sessionToken } from './signed-in';

/** A `person` is anyone signed in, with a story of her own or without. */
type Role = StoryRole | 'anyone' | 'person' | 'operator';

/** What a route gets for the roles that it names. `author` is the one whose story it is. */
type Given<Named extends Role> = [Named] extends [StoryRole]
  ? { actor: Actor; author: Author } & ([Named] extends ['member'] ? { member: MemberRow } : object)
  : 'person' extends Named
    ? { account: Account }
    : object;

declare module 'hono' {
  interface ContextVariableMap {
    /** Set once it is known who is acting on a story, for what runs after the route. */
    admitted?: Actor;
    roles?: Role[];
  }
}

const declarations = new WeakSet<object>();

const signedOut = (): Refusal => new Refusal('signed_out', m.refused_signed_out());

/** Tabs share one cookie, so a request may say whom it is meant for. */
function ifMeant(c: Context, account: Account | null): Account | null {
  const meant = c.req.header(ACTING_HEADER);
  return !meant || meant === account?.person.id ? account : null;
}

export async function findAccount(c: Context): Promise<Account | null> {
  const token = sessionToken(c);
  return token ? ifMeant(c, await read(c.var.services.db, accountOf(c.var.services, token))) : null;
}

/** On someone else's story. To anyone who is not in her circle, it does not exist. */
async function inCircle(c: Context, roles: Role[], person: Person, authorId: string): Promise<Actor> {
  const { services } = c.var;
  const [member] = await services.db
    .select()
    .from(members)
    .where(and(eq(members.personId, person.id), eq(members.authorId, authorId)));
  const held = { member: true, steward: member?.steward, helper: member?.helper };
  // Someone who is both sees more as a helper: the drafts that they began.
  const role = (['member', 'helper', 'steward'] as const).find((one) => held[one] && roles.includes(one));
  if (!member || !role) throw notFound('Circle');
  return {
    role,
    authorId,
    author: await loadAuthor(services, authorId, 'Circle'),
    member: { ...member, name: fullName(person) },
  };
}

/** The one rule of who may do what. It gives no actor for a route that is about no story. */
async function admit(c: Context, roles: Role[], account: Account | null): Promise<Actor | undefined> {
  if (!account) throw signedOut();
  const token = sessionToken(c) ?? '';
  const role = scopeOf(token) === 'answer' ? 'reminder' : 'author';
  const inPath = roles.includes('member') || !roles.includes('author') ? c.req.param('authorId') : undefined;
  const another = inPath ?? c.req.query(STEWARD_PARAMETER);
  if (role === 'reminder' && (another !== undefined || !roles.includes(role))) throw linkLimited();
  if (another !== undefined) return inCircle(c, roles, account.person, another);
  if (roles.includes('person')) return undefined;
  if (!roles.includes(role)) throw notFound('Route');
  if (!account.author) throw new Refusal('not_an_author', m.refused_no_story());
  return { role, authorId: account.author.id, author: account.author, session: hashToken(token) };
}

/** Every route begins with this, and names who may call it. A steward or a helper names the author with `?story=`. */
export function allow<Named extends Role>(...named: Named[]): MiddlewareHandler<AppEnv & { Variables: Given<Named> }> {
  const roles: Role[] = named;
  const guard = async (c: Context, next: () => Promise<void>): Promise<void> => {
    const forAnother = c.req.query(STEWARD_PARAMETER) !== undefined;
    if (roles.includes('operator') && !forAnother) await requireOperator(c);
    else if (!roles.includes('anyone') || forAnother) {
      const account = await findAccount(c);
      const actor = await admit(c, roles, account);
      const given = { account, actor, admitted: actor, author: actor?.author, member: actor?.member };
      for (const [name, value] of Object.entries(given)) c.set(name, value);
    }
    await next();
  };
  declarations.add(guard);
  return guard;
}

/** As `allow`, for the routes that she waits on. The route gets its actor from `admitReading`, and nothing without it. */
export function allowReading(...roles: ('author' | 'reminder' | 'helper')[]): MiddlewareHandler<AppEnv> {
  const guard: MiddlewareHandler<AppEnv> = async (c, next) => {
    const token = sessionToken(c);
    const mayPass =
      token && (scopeOf(token) === 'full' || roles.includes('reminder')) && !c.req.query(STEWARD_PARAMETER);
    // Those who cannot get in are turned away before the body is read. A helper is admitted here.
    if (!mayPass) c.set('admitted', await admit(c, roles, await findAccount(c)));
    c.set('roles', roles);
    await next();
  };
  declarations.add(guard);
  return guard;
}

/** KV says whose session this is, so her data is read in the batch that confirms it: one round trip fewer. */
export async function admitReading<Found>(
  c: Context,
  hers: (authorId: string) => Reading<Found>,
): Promise<[Actor, Found]> {
  const { services, roles = [] } = c.var;
  const token = sessionToken(c) ?? '';
  const owner = (await likelyOwner(services, token)) ?? '';
  const [account, found] = await read(services.db, together(accountOf(services, token), hers(owner)));
  const actor = await admit(c, roles, ifMeant(c, account));
  if (!actor) throw signedOut();
  return [actor, actor.authorId === owner ? found : await read(services.db, hers(actor.authorId))];
}

/** Throws, and so keeps the worker from starting, if any route does not begin by saying who may call it. */
export function requireDeclarations(app: Pick<Hono, 'routes'>): void {
  const routes = Map.groupBy(
    app.routes.filter(({ method }) => method !== 'ALL'),
    ({ method, path }) => `${method} ${path}`,
  );
  for (const [route, [first]] of routes) {
    if (!first || !declarations.has(first.handler)) throw new Error(`${route} must begin with allow().`);
  }
}
