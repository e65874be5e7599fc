import { navigate, useHistoryState } from 'wouter/use-browser-location';
import { m } from '#messages';

export const LOGIN_NEWS = {
  reset: { title: m.login_news_password_reset_successful(), text: m.login_news_you_can_now() },
  deleted: { title: m.login_news_your_account_has(), text: m.login_news_thank_you_for() },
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
