import { StrictMode, startTransition } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { authorQuery } from './features/account/api';
import { queryClient } from './lib/query-client';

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

// The page's own "Opening Reminis" stands until we know who is here. The console opens even when asking that is broken.
if (location.pathname === '/admin') draw();
else void queryClient.prefetchQuery({ ...authorQuery, retry: false }).then(draw);
