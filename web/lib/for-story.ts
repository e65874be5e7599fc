import { STEWARD_PARAMETER } from '../../schema/family';

/** The routes that a steward uses on the author's behalf. */
const BOOK_ROUTES = /^\/api\/(book|autobiography|print|photos|responses\/[^/]+\/recording)/;

/** On a steward's page, an address in the API is made to name the author whose book it is. */
export function forStory(url: string): string {
  const authorId = location.pathname.match(/^\/steward\/([^/]+)/)?.[1];
  if (!authorId || !BOOK_ROUTES.test(url)) return url;
  return `${url}${url.includes('?') ? '&' : '?'}${STEWARD_PARAMETER}=${authorId}`;
}
