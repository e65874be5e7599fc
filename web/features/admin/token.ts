import { Signal } from '../../lib/signal';

const KEY = 'reminis:admin-token';

/** Kept for this tab only, so closing the tab locks the console. */
export const adminToken = new Signal(sessionStorage.getItem(KEY));

export function keepToken(token: string | null): void {
  if (token === null) sessionStorage.removeItem(KEY);
  else sessionStorage.setItem(KEY, token);
  adminToken.set(token);
}
