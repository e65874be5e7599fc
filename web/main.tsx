import { StrictMode, startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { authorQuery } from './features/account/who-is-here';
import { reloadIfOutdated } from './lib/new-release';
import { queryClient } from './lib/query-client';
import { signedInId } from './lib/session';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

// As a transition, the first screen is drawn a little at a time, and a slow tablet stays responsive.
const draw = (): void =>
  startTransition(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );

addEventListener('vite:preloadError', reloadIfOutdated);

async function open(): Promise<void> {
  // The newest of what it supplies.
  if (!('difference' in Set.prototype)) await import('./lib/polyfills');
  // The page's own "Opening Reminis" stands until we know who is here. The console opens even when asking that is broken.
  if (location.pathname !== '/admin') await queryClient.prefetchQuery({ ...authorQuery, retry: false });
  // A visitor's first screen comes whole, with no second wait.
  if (location.pathname === '/' && !signedInId()) await import('./pages/landing');
}

void open().finally(draw);
