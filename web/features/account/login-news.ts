import { navigate, useHistoryState } from 'wouter/use-browser-location';

export const LOGIN_NEWS = {
  reset: { title: 'Password reset successful', text: 'You can now log in with your new password' },
  deleted: { title: 'Your account has been deleted', text: 'Thank you for the time you spent with us.' },
};

type News = keyof typeof LOGIN_NEWS;

/** The news travels in the history and not the address, so that no link can tell her that her account is gone. */
export function goToLogin(news: News): void {
  navigate('/login', { replace: true, state: { news } });
}

export function useLoginNews(): { title: string; text: string } | undefined {
  const news = useHistoryState<{ news?: News } | null>()?.news;
  return news && LOGIN_NEWS[news];
}
