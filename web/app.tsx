import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { type ComponentProps, type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Route, Switch } from 'wouter';
import { m } from '#messages';
import type { Author, SignedIn } from '../schema/accounts';
import { SignOutButton } from './features/account/sign-out-button';
import { useHerLocale } from './features/account/use-her-locale';
import { authorQuery } from './features/account/who-is-here';
import { UploadNotice } from './features/answering/uploads/upload-notice';
import { Frame } from './frame/frame';
import { PageBoundary } from './frame/page-boundary';
import { AuthorLinks, RelativeLinks, VisitorLinks } from './frame/top-bar';
import { queryClient } from './lib/query-client';
import { AuthorContext, isAuthor, PersonContext, useAccount } from './lib/session';
import { HomePage } from './pages/home';
import { FailureNotice } from './ui/failure-notice';
import { Loading } from './ui/loading';
import { Page } from './ui/page';
import { Toaster } from './ui/toast';

// Only Home is in the first download, so that her question arrives soon on a slow connection.
const LandingPage = lazy(() => import('./pages/landing'));
const AdminPage = lazy(() => import('./pages/admin'));
const RouteSet = lazy(() => import('./routes'));

function Pages({ first, of }: { first: ComponentType } & ComponentProps<typeof RouteSet>): ReactNode {
  return (
    <Switch>
      <Route path="/" component={first} />
      <Route>
        <RouteSet of={of} />
      </Route>
    </Switch>
  );
}

function VisitorRoutes(): ReactNode {
  return (
    <Frame links={<VisitorLinks />}>
      <Pages first={LandingPage} of="visitor" />
    </Frame>
  );
}

function AuthorRoutes({ author, limited }: { author: Author; limited: boolean }): ReactNode {
  return (
    <AuthorContext value={author}>
      <Frame links={<AuthorLinks limited={limited} />} footer={<SignOutButton />}>
        <Pages first={HomePage} of={limited ? 'answering' : 'author'} />
        <UploadNotice />
      </Frame>
    </AuthorContext>
  );
}

function RelativeRoutes(): ReactNode {
  return (
    <Frame links={<RelativeLinks />} footer={<SignOutButton />}>
      <RouteSet of="relative" />
    </Frame>
  );
}

function SignedInRoutes({ account }: { account: SignedIn }): ReactNode {
  useHerLocale(account);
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
          <FailureNotice title={m.web_app_we_could_not()} error={error} onRetry={refetch} />
        </Page>
      ) : (
        <Loading>{m.site_opening()}</Loading>
      )}
    </main>
  );
}

/** Asks nothing about who is signed in, so it opens even when that is what has broken. */
function OperatorRoute(): ReactNode {
  return (
    <PageBoundary>
      <Suspense fallback={<Loading>{m.web_app_opening_console()}</Loading>}>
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
