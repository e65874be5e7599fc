import { Hono } from 'hono';
import { m } from '#messages';
import { BOOK_FORMATS } from '../../schema/book';
import { may } from '../../schema/plans';
import type { Actor } from '../accounts/actor';
import { allow } from '../accounts/allow';
import { typeset } from '../book/files';
import { bookFor } from '../book/shared-book';
import { attachment } from '../platform/files';
import { Refusal } from '../platform/refusal';
import type { AppEnv, Services } from '../platform/services';

async function downloadSharedEpub(services: Services, actor: Actor): Promise<Response> {
  const { author } = actor;
  if (!may(author, 'book')) {
    throw new Refusal('subscription_required', m.shared_book_not_in_plan({ name: author.firstName }));
  }
  const book = await bookFor(services, actor);
  if (book.chapters.length === 0) throw new Refusal('no_stories', m.shared_book_no_stories());
  // Not stored, which would push out the files of her whole book.
  return attachment(
    await typeset(services, author.id, book, 'epub'),
    `${m.file_family_book()}.epub`,
    BOOK_FORMATS.epub.type,
  );
}

export const sharedEpubRoutes = new Hono<AppEnv>().get('/circles/:authorId/epub', allow('member'), (c) =>
  downloadSharedEpub(c.var.services, c.var.actor),
);
