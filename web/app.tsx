import { QueryClientProvider, useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode } from 'react';
import { Route, Switch } from 'wouter';
import type { Author } from '../schema/accounts';
import { authorQuery } from './features/account/api';
import { RedirectOnward } from './features/account/onward';
import { SignOutButton } from './features/account/sign-out-button';
import { Frame } from './features/chrome/frame';
import { AuthorLinks, VisitorLinks } from './features/chrome/top-bar';
import { queryClient } from './lib/query-client';
import { AuthorContext, useSession } from './lib/session';
import { HomePage } from './pages/home';
import { FailureNotice } from './ui/failure-notice';
import { Loading } from './ui/loading';
import { Page } from './ui/page';
import { Toaster } from './ui/toast';

// Only Home is in the first download, so that her question arrives soon on a slow connection.
const ChaptersPage = lazy(() => import('./pages/chapters'));
const LandingPage = lazy(() => import('./pages/landing'));
const LoginPage = lazy(() => import('./pages/login'));
const NotFoundPage = lazy(() => import('./pages/not-found'));
const PreviewPage = lazy(() => import('./pages/preview'));
const RegisterPage = lazy(() => import('./pages/register'));

function VisitorRoutes(): ReactNode {
  return (
    <Frame links={<VisitorLinks />}>
      <Switch>
        <Route path="/register" component={RegisterPage} />
        <Route path="/login" component={LoginPage} />
        <Route component={LandingPage} />
      </Switch>
    </Frame>
  );
}

function AuthorRoutes({ author }: { author: Author }): ReactNode {
  return (
    <AuthorContext value={author}>
      <Frame links={<AuthorLinks />} footer={<SignOutButton />}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/login" component={RedirectOnward} />
          <Route path="/register" component={RedirectOnward} />
          <Route path="/chapters" component={ChaptersPage} />
          <Route path="/preview" component={PreviewPage} />
          <Route component={NotFoundPage} />
        </Switch>
      </Frame>
    </AuthorContext>
  );
}

function Routes(): ReactNode {
  const { error, isFetching, refetch } = useQuery(authorQuery);
  const author = useSession();
  if (author) return <AuthorRoutes key={author.id} author={author} />;
  if (author === null) return <VisitorRoutes />;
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

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Routes />
      <Toaster />
    </QueryClientProvider>
  );
}
