import type { Author } from '../../schema/accounts';
import type { members } from '../../schema/tables/family';
import { notFound, Refusal } from '../platform/refusal';

/** How someone stands to a story. A `reminder` is whoever holds the link in one: they may answer, and read nothing finished. */
export type StoryRole = 'author' | 'reminder' | 'steward' | 'member';

/** Whose story a query reads, and for whom. It returns only what that role may see. */
export interface Viewer {
  authorId: string;
  role: StoryRole;
}

export type MemberRow = typeof members.$inferSelect;

/** Who is acting, in what role, on whose story. */
export interface Actor extends Viewer {
  author: Author;
  /** A steward's or a member's place in her circle. */
  member?: MemberRow;
  /** The hash of the session's token, if this is a request's. */
  session?: string;
}

/** For work that is done for her, and whose result only she sees. */
export function asHerself(authorId: string): Viewer {
  return { authorId, role: 'author' };
}

/** For work on her book, which holds just what her steward may see. */
export function asBook(authorId: string): Viewer {
  return { authorId, role: 'steward' };
}

export function linkLimited(): Refusal {
  return new Refusal('link_limited', 'The link in a reminder is only for answering. Please log in to do this.');
}

/** For what a viewer's query did not return. The holder of a reminder is told how to get further. */
export function outOfSight({ role }: Viewer, thing: string): Refusal {
  return role === 'reminder' ? linkLimited() : notFound(thing);
}
