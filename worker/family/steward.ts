import { and, eq, inArray } from 'drizzle-orm';
import type { MiddlewareHandler } from 'hono';
import type { Author } from '../../schema/accounts';
import { STEWARD_PARAMETER } from '../../schema/family';
import { answers } from '../../schema/tables/answers';
import { stewardActions } from '../../schema/tables/family';
import { photos } from '../../schema/tables/photos';
import { findAuthor } from '../accounts/authors';
import { requireAccount } from '../accounts/signed-in';
import { isForBook } from '../answers/answers';
import { selectTallies } from '../answers/tallies';
import { selectVersion } from '../book/decisions';
import { selectPhotos, toAnswerPhoto } from '../photos/photos';
import { notFound } from '../platform/refusal';
import type { AppEnv, Services } from '../platform/services';
import { fingerprintOf } from '../platform/tokens';
import { type MemberRow, requireMember } from './members';

/** All that a steward may ask for, with how the author is told of it. The book never holds a private story. */
const POWERS: [request: RegExp, told?: string][] = [
  [
    /^GET \/(book|book\/short|book\/editions|book\/checks|book\/changes|book\/unprintable|autobiography|print\/proof|print\/order|photos)$/,
  ],
  [/^GET \/(photos\/[^/]+\/[^/]+|responses\/[^/]+\/recording)$/],
  [/^POST \/book\/origins$/],
  [/^PATCH \/book$/, 'Changed the titles, dedication or cover'],
  [/^PATCH \/book\/stories\/[^/]+$/, 'Edited a paragraph'],
  [/^DELETE \/book\/stories\/[^/]+\/edits$/, 'Undid the edits to a story'],
  [/^POST \/book\/stories\/[^/]+\/move$/, 'Moved a story'],
  [/^POST \/book\/stories\/[^/]+\/leave-out$/, 'Left a story out'],
  [/^DELETE \/book\/left-out\/[^/]+$/, 'Put a story back'],
  [/^POST \/book\/checks\/[^/]+$/, 'Chose between two wordings'],
  [/^DELETE \/book\/changes\/[^/]+$/, 'Undid a change'],
  [/^POST \/book\/editions$/, 'Kept an edition'],
  [/^POST \/book\/editions\/[^/]+\/restore$/, 'Restored an earlier edition'],
  [/^POST \/autobiography\/generate$/, 'Had the book written'],
  [/^POST \/autobiography\/download\/(pdf|word)$/, 'Downloaded the book'],
  [/^GET \/book\/short\/(pdf|word)$/, 'Downloaded the small book'],
  [/^GET \/book\/archive$/, 'Downloaded the archive'],
  [/^GET \/print\/proof\/.+$/, 'Downloaded a proof'],
  [/^POST \/print\/order$/, 'Ordered printed copies'],
];

export async function stewardedAuthor(services: Services, member: MemberRow): Promise<Author> {
  const author = member.steward && (await findAuthor(services, member.authorId));
  if (!author) throw notFound('Book');
  return author;
}

/** Changes whenever the book or an answer does, so that an open page knows to read again. */
export async function stampOf({ db }: Services, authorId: string): Promise<string> {
  return fingerprintOf(
    await db.batch([selectVersion(db, authorId), selectTallies(db, authorId), selectPhotos(db, authorId)]),
  );
}

function answersInBook({ db }: Services, authorId: string, id?: string) {
  return db
    .select({ id: answers.id })
    .from(answers)
    .where(and(eq(answers.authorId, authorId), isForBook, id ? eq(answers.id, id) : undefined));
}

/** With `?story=<authorId>`, her steward uses the book's own routes as she would. Anything else is refused. */
export const asSteward: MiddlewareHandler<AppEnv> = async (c, next) => {
  const authorId = c.req.query(STEWARD_PARAMETER);
  if (authorId === undefined) return next();
  const { services } = c.var;
  const account = await requireAccount(c);
  const member = await requireMember(services, account.person.id, authorId);
  const author = await stewardedAuthor(services, member);
  const path = c.req.path.replace(/^\/api/, '');
  const power = POWERS.find(([request]) => request.test(`${c.req.method} ${path}`));
  if (!power) throw notFound('Route');

  // Photos and recordings belong to answers, which may be private.
  const [, kind, id] = path.split('/');
  if (kind === 'responses' && (await answersInBook(services, authorId, id)).length === 0) throw notFound('Recording');
  if (kind === 'photos') {
    const shown = await selectPhotos(
      services.db,
      authorId,
      inArray(photos.answerId, answersInBook(services, authorId)),
    );
    if (id === undefined) return c.json(shown.map(toAnswerPhoto));
    if (!shown.some((photo) => photo.id === id)) throw notFound('Photo');
  }

  c.set('actingFor', author);
  c.set('steward', member.name);
  await next();
  const [, action] = power;
  if (action && c.res.ok)
    await services.db
      .insert(stewardActions)
      .values({ authorId, name: member.name, action, createdAt: services.now(), changeId: c.var.changeId });
};
