// Every page but Home and the landing page. Even this list is kept out of the first download.
import { type ComponentType, lazy, type ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { RedirectOnward } from './features/account/onward';
import { loginPath } from './lib/login-path';

const LandingPage = lazy(() => import('./pages/landing'));
const NotFoundPage = lazy(() => import('./pages/not-found'));
const LoginPage = lazy(() => import('./pages/login'));
const SignInFullyPage = lazy(() => import('./pages/sign-in-fully'));
const FamilyPage = lazy(() => import('./pages/family'));
const PhonePage = lazy(() => import('./pages/phone'));
const BringPage = lazy(() => import('./pages/bring'));

type Pages = Record<string, ComponentType>;

const EVERYONES_PAGES: Pages = {
  '/start': lazy(() => import('./pages/start')),
  '/purchase': lazy(() => import('./pages/purchase')),
  '/gift': lazy(() => import('./pages/gift')),
  '/certificate': lazy(() => import('./pages/gift-certificate')),
  '/prepare': lazy(() => import('./pages/prepare')),
  '/open': lazy(() => import('./pages/open-gift')),
  '/practice-phone': lazy(() => import('./pages/practice-phone')),
  '/redeem': lazy(() => import('./pages/redeem')),
  '/join': lazy(() => import('./pages/join')),
  '/sign-in': lazy(() => import('./pages/sign-in')),
  '/forgot-password': lazy(() => import('./pages/forgot-password')),
  '/reset-password': lazy(() => import('./pages/reset-password')),
  '/confirm-email': lazy(() => import('./pages/confirm-email')),
  '/unsubscribe': lazy(() => import('./pages/unsubscribe')),
  '/responses': lazy(() => import('./pages/responses')),
  '/listen': lazy(() => import('./pages/listen')),
  '/support': lazy(() => import('./pages/support')),
  '/terms': lazy(() => import('./pages/terms')),
  '/privacy': lazy(() => import('./pages/privacy')),
};

/** A relative's bookmark. She has nothing to buy. */
const ToLogin = (): ReactNode => <Redirect to={loginPath()} replace />;

/** She has an account already, so a code is added to it. */
const ToRedeem = (): ReactNode =>
  location.search.includes('gift_code=') ? <Redirect to={`/redeem${location.search}`} replace /> : <RedirectOnward />;

const VISITORS_PAGES: Pages = {
  '/register': lazy(() => import('./pages/register')),
  '/login': LoginPage,
  ...Object.fromEntries(
    ['/family', '/family/:authorId', '/family/:authorId/copies', '/steward/:authorId', '/help/:authorId'].map(
      (path) => [path, ToLogin],
    ),
  ),
};

const SIGNED_IN_PAGES: Pages = {
  '/login': RedirectOnward,
  '/family': FamilyPage,
  '/family/:authorId': lazy(() => import('./pages/circle')),
  '/family/:authorId/copies': lazy(() => import('./pages/copies')),
  '/steward/:authorId': lazy(() => import('./pages/steward')),
  '/help/:authorId': lazy(() => import('./pages/help')),
  '/help/:authorId/bring': BringPage,
  '/help/:authorId/phone': PhonePage,
  '/profile': lazy(() => import('./pages/profile')),
};

const RELATIVES_PAGES: Pages = {
  ...SIGNED_IN_PAGES,
  '/': FamilyPage,
  '/register': () => <Redirect to={`/redeem${location.search}`} replace />,
  '/responses': () => <Redirect to="/" replace />,
};

const AUTHORS_PAGES: Pages = {
  ...SIGNED_IN_PAGES,
  '/register': ToRedeem,
  '/talk': lazy(() => import('./pages/talk')),
  '/bring': BringPage,
  '/phone': PhonePage,
  '/short': lazy(() => import('./pages/short')),
  '/chapters': lazy(() => import('./pages/chapters')),
  '/preview': lazy(() => import('./pages/preview')),
  '/names': lazy(() => import('./pages/names')),
  '/print': lazy(() => import('./pages/print')),
  '/upgrade': lazy(() => import('./pages/upgrade')),
};

/** A reminder's link opens her questions and nothing else of hers. */
const ANSWERING_PAGES: Pages = {
  ...Object.fromEntries(
    [...Object.keys(AUTHORS_PAGES), '/responses', '/redeem'].map((path) => [path, SignInFullyPage]),
  ),
  '/login': LoginPage,
  '/register': ToRedeem,
};

const ROUTE_SETS = {
  visitor: VISITORS_PAGES,
  relative: RELATIVES_PAGES,
  author: AUTHORS_PAGES,
  answering: ANSWERING_PAGES,
};

export default function RouteSet({ of }: { of: keyof typeof ROUTE_SETS }): ReactNode {
  return (
    <Switch>
      {Object.entries({ ...EVERYONES_PAGES, ...ROUTE_SETS[of] }).map(([path, page]) => (
        <Route key={path} path={path} component={page} />
      ))}
      <Route component={of === 'visitor' ? LandingPage : NotFoundPage} />
    </Switch>
  );
}
