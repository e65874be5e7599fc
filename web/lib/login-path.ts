export function currentPath(): string {
  return location.pathname + location.search + location.hash;
}

/** The login page, remembering where she was. */
export function loginPath(): string {
  const here = currentPath();
  return here === '/' ? '/login' : `/login?${new URLSearchParams({ next: here })}`;
}

/** Where to go after logging in. Only a page of this site will do. */
export function onwardPath(search: string, origin: string): string {
  try {
    const url = new URL(new URLSearchParams(search).get('next') ?? '/', origin);
    const usable =
      url.origin === origin &&
      !/^\/(\/|api\/|(login|register|sign-in|(forgot|reset)-password|confirm-email|unsubscribe)\/?$)/i.test(
        url.pathname,
      );
    return usable ? url.pathname + url.search + url.hash : '/';
  } catch {
    return '/';
  }
}
