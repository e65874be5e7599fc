import { type ReactNode, Suspense } from 'react';
import { Link, useLocation } from 'wouter';
import { m } from '#messages';
import { Loading } from '../ui/loading';
import { LocalePicker } from './locale-picker';
import { PageBoundary } from './page-boundary';
import { TopBar } from './top-bar';

const FOOTER_LINKS = {
  '/terms': m.frame_terms_of_service(),
  '/privacy': m.frame_privacy_policy(),
  '/support': m.frame_support(),
};

interface FrameProps {
  links: ReactNode;
  footer?: ReactNode;
  children: ReactNode;
}

/** As tall as the window, so that the footer is not seen to jump when the page arrives. */
function TurningPage(): ReactNode {
  return (
    <div className="min-h-dvh">
      <Loading>{m.frame_turning_page()}</Loading>
    </div>
  );
}

/** What stands around every screen. */
export function Frame({ links, footer, children }: FrameProps): ReactNode {
  const [path] = useLocation();
  return (
    <div className="flex min-h-dvh flex-col">
      <a href="#main" className="link absolute -top-40 left-3 z-10 rounded-lg bg-page p-3 focus:top-3">
        {m.frame_skip_to_main()}
      </a>
      <TopBar>{links}</TopBar>
      <main id="main" tabIndex={-1} className="flex-1">
        <PageBoundary key={path}>
          <Suspense fallback={<TurningPage />}>{children}</Suspense>
        </PageBoundary>
      </main>
      <footer className="mt-6 border-t border-rule text-small text-faded print:hidden">
        <div className="gutter flex max-w-6xl flex-wrap items-center gap-x-8 gap-y-2 py-6">
          <p className="mr-auto">{m.frame_copyright({ year: new Date().getFullYear() })}</p>
          <nav aria-label={m.frame_about_reminis()} className="flex flex-wrap gap-x-6">
            {Object.entries(FOOTER_LINKS).map(([href, label]) => (
              <Link key={href} href={href} className="flex min-h-12 items-center underline underline-offset-4">
                {label}
              </Link>
            ))}
          </nav>
          <LocalePicker />
          {footer}
        </div>
      </footer>
    </div>
  );
}
