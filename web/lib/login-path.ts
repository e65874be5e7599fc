/** The login page, remembering where she was. */
export function loginPath(): string {
  const here = location.pathname + location.search + location.hash;
  return here === '/' ? '/login' : `/login?${new URLSearchParams({ next: here })}`;
}

/** Where to go after logging in. Only a page of this site will do. */
export function onwardPath(search: string, origin: string): string {
  try {
    const url = new URL(new URLSearchParams(search).get('next') ?? '/', origin);
    const usable = url.origin === origin && !/^\/(\/|api\/|(login|register)\/?$)/i.test(url.pathname);
    return usable ? url.pathname + url.search + url.hash : '/';
  } catch {
    return '/';
  }
}
