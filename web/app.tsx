import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import type { Author, SignedIn } from '../schema/accounts';
import { authorQuery } from './features/account/api';
import { RedirectOnward } from './features/account/onward';
import { SignOutButton } from './features/account/sign-out-button';
import { UploadNotice } from './features/answering/uploads/upload-notice';
import { Frame } from './frame/frame';
import { PageBoundary } from './frame/page-boundary';
import { AuthorLinks, RelativeLinks, VisitorLinks } from './frame/top-bar';
import { loginPath } from './lib/login-path';
import { queryClient } from './lib/query-client';
import { AuthorContext, isAuthor, PersonContext, useAccount } from './lib/session';
import { HomePage } from './pages/home';
import { FailureNotice } from './ui/failure-notice';
import { Loading } from './ui/loading';
import { Page } from './ui/page';
import { Toaster } from './ui/toast';

// Only Home is in the first download, so that her question arrives soon on a slow connection.
const LandingPage = lazy(() => import('./pages/landing'));
const NotFoundPage = lazy(() => import('./pages/not-found'));
const LoginPage = lazy(() => import('./pages/login'));
const SignInFullyPage = lazy(() => import('./pages/sign-in-fully'));
const FamilyPage = lazy(() => import('./pages/family'));
const AdminPage = lazy(() => import('./pages/admin'));

type Pages = Record<string, ComponentType>;

const EVERYONES_PAGES: Pages = {
  '/start': lazy(() => import('./pages/start')),
  '/purchase': lazy(() => import('./pages/purchase')),
  '/gift': lazy(() => import('./pages/gift')),
  '/certificate': lazy(() => import('./pages/gift-certificate')),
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
  ...Object.fromEntries(['/family', '/family/:authorId', '/steward/:authorId'].map((path) => [path, ToLogin])),
};

const SIGNED_IN_PAGES: Pages = {
  '/login': RedirectOnward,
  '/family': FamilyPage,
  '/family/:authorId': lazy(() => import('./pages/circle')),
  '/steward/:authorId': lazy(() => import('./pages/steward')),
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
  '/': HomePage,
  '/register': ToRedeem,
  '/talk': lazy(() => import('./pages/talk')),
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
  '/': HomePage,
  '/login': LoginPage,
  '/register': ToRedeem,
};

function RouteSet({ pages, otherwise }: { pages: Pages; otherwise: ComponentType }): ReactNode {
  return (
    <Switch>
      {Object.entries({ ...EVERYONES_PAGES, ...pages }).map(([path, page]) => (
        <Route key={path} path={path} component={page} />
      ))}
      <Route component={otherwise} />
    </Switch>
  );
}

function VisitorRoutes(): ReactNode {
  return (
    <Frame links={<VisitorLinks />}>
      <RouteSet pages={VISITORS_PAGES} otherwise={LandingPage} />
    </Frame>
  );
}

function AuthorRoutes({ author, limited }: { author: Author; limited: boolean }): ReactNode {
  return (
    <AuthorContext value={author}>
      <Frame links={<AuthorLinks limited={limited} />} footer={<SignOutButton />}>
        <RouteSet pages={limited ? ANSWERING_PAGES : AUTHORS_PAGES} otherwise={NotFoundPage} />
        <UploadNotice />
      </Frame>
    </AuthorContext>
  );
}

function RelativeRoutes(): ReactNode {
  return (
    <Frame links={<RelativeLinks />} footer={<SignOutButton />}>
      <RouteSet pages={RELATIVES_PAGES} otherwise={NotFoundPage} />
    </Frame>
  );
}

function SignedInRoutes({ account }: { account: SignedIn }): ReactNode {
  return (
    <PersonContext value={account}>
      {isAuthor(account) ? <AuthorRoutes author={account} limited={account.scope === 'answer'} /> : <RelativeRoutes />}
    </PersonContext>
  );
}

function Routes(): ReactNode {
  const { error, isFetching, refetch } = useQuery(authorQuery);
  const account = useAccount();
  if (account) return <SignedInRoutes key={account.id} account={account} />;
  if (account === null) return <VisitorRoutes />;
  return (
    <main className="grid min-h-dvh items-center">
      {error && !isFetching ? (
        <Page title="Reminis" width="narrow">
          <FailureNotice title="We could not open Reminis" error={error} onRetry={refetch} />
        </Page>
      ) : (
        <Loading>Opening Reminis...</Loading>
      )}
    </main>
  );
}

/** Asks nothing about who is signed in, so it opens even when that is what has broken. */
function OperatorRoute(): ReactNode {
  return (
    <PageBoundary>
      <Suspense fallback={<Loading>Opening the console...</Loading>}>
        <AdminPage />
      </Suspense>
    </PageBoundary>
  );
}

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Switch>
        <Route path="/admin" component={OperatorRoute} />
        <Route component={Routes} />
      </Switch>
      <Toaster />
    </QueryClientProvider>
  );
}
