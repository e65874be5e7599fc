import { STEWARD_PARAMETER } from '../../schema/family';

/** The routes that are used on the author's behalf, by the first part of the page's address. */
const ON_HER_BEHALF: Record<string, RegExp> = {
  steward: /^\/api\/(book|autobiography|print|photos|responses\/[^/]+\/recording)/,
  family: /^\/api\/print\/copies/,
  // Never words or sound that are sent in the background: the helper's own may be going at the same time.
  help: /^\/api\/(imports|phone|names|recordings|responses\/(draft\/|[^/]+\/recording))/,
};

/** On a steward's, a helper's or a buyer's page, an address in the API is made to name the author whose story it is. */
export function forStory(url: string): string {
  const [, page = '', authorId] = location.pathname.match(/^\/(steward|help|family)\/([^/]+)/) ?? [];
  return ON_HER_BEHALF[page]?.test(url) ? inStory(url, authorId) : url;
}

export function inStory(url: string, authorId: string | undefined): string {
  return authorId ? `${url}${url.includes('?') ? '&' : '?'}${STEWARD_PARAMETER}=${authorId}` : url;
}
