import { m } from '#messages';
import type { Author } from '../../schema/accounts';
import type { members } from '../../schema/tables/family';
import { notFound, Refusal } from '../platform/refusal';

/** How someone stands to a story. A `reminder` is whoever holds the link in one: they may answer, and read nothing finished. */
export type StoryRole = 'author' | 'reminder' | 'steward' | 'helper' | 'member';

/** Whose story a query reads, and for whom. It returns only what that role may see. */
export interface Viewer {
  authorId: string;
  role: StoryRole;
  /** A steward's, a helper's or a member's place in her circle. */
  member?: MemberRow;
}

export type MemberRow = typeof members.$inferSelect;

/** Who is acting, in what role, on whose story. */
export interface Actor extends Viewer {
  author: Author;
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

/** The person who is acting, if it is as her helper. */
export function helperIdOf({ role, member }: Viewer): string | null {
  return (role === 'helper' && member?.personId) || null;
}

export function linkLimited(): Refusal {
  return new Refusal('link_limited', m.refused_link_limited());
}

/** For what a viewer's query did not return. The holder of a reminder is told how to get further. */
export function outOfSight({ role }: Viewer, thing: string): Refusal {
  return role === 'reminder' ? linkLimited() : notFound(thing);
}
