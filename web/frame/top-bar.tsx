import { useQuery } from '@tanstack/react-query';
import { BookOpen, House, type LucideIcon, MessageSquareText, UserRound, UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { m } from '#messages';
import { newsQuery } from '../features/family/unread';
import { loginPath } from '../lib/login-path';
import { ButtonLink } from '../ui/button';
import { rich } from '../ui/rich';

interface Destination {
  href: string;
  label: (inputs: { my: object }) => string;
  icon: LucideIcon;
  hasNews?: boolean;
}

const PROFILE: Destination = { href: '/profile', label: m.top_bar_profile, icon: UserRound };

function MainLinks({ links }: { links: Destination[] }): ReactNode {
  const [path] = useLocation();
  return (
    <nav
      aria-label={m.top_bar_main()}
      className="-mx-3 flex basis-[calc(100%+24px)] flex-wrap self-stretch md:mx-0 md:basis-auto"
    >
      {links.map(({ href, label, icon: Icon, hasNews }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === path ? 'page' : undefined}
          className="flex min-h-15 min-w-12 grow flex-col items-center justify-center gap-x-2 border-b-3 border-transparent px-0.5 pt-1 text-fine font-semibold text-faded -outline-offset-4 hover:bg-paper aria-[current]:border-oxblood aria-[current]:text-oxblood max-[22rem]:tracking-tighter md:px-3 lg:flex-row lg:text-small"
        >
          <span className="relative">
            <Icon size={22} />
            {hasNews && <span className="absolute -top-1 -right-2 size-3.5 rounded-full bg-oxblood ring-2 ring-page" />}
          </span>
          {/* Five whole labels do not fit across a small phone. */}
          <span>
            {rich(label, { my: <span className="max-sm:sr-only">{m.top_bar_my()} </span> })}
            {hasNews && <span className="sr-only"> {m.top_bar_something_new()}</span>}
          </span>
        </Link>
      ))}
    </nav>
  );
}

/** `limited` is for a reminder's session, which may not ask for news. */
export function AuthorLinks({ limited }: { limited: boolean }): ReactNode {
  const news = useQuery({ ...newsQuery, enabled: !limited });
  return (
    <MainLinks
      links={[
        { href: '/', label: m.top_bar_home, icon: House },
        { href: '/responses', label: m.top_bar_responses, icon: MessageSquareText },
        { href: '/chapters', label: m.top_bar_chapters, icon: BookOpen },
        { href: '/family', label: m.top_bar_family, icon: UsersRound, hasNews: Boolean(news.data?.unread) },
        PROFILE,
      ]}
    />
  );
}

export function RelativeLinks(): ReactNode {
  return <MainLinks links={[{ href: '/', label: m.top_bar_family, icon: UsersRound }, PROFILE]} />;
}

const ANCHORS = {
  '#how-it-works': m.top_bar_how_it_works(),
  '#features': m.top_bar_features(),
  '#pricing': m.top_bar_pricing(),
  '#gift': m.top_bar_gift(),
};

function LandingAnchors(): ReactNode {
  return (
    <nav
      aria-label={m.top_bar_main()}
      className="flex basis-full flex-wrap justify-between sm:justify-start sm:gap-x-6 max-lg:order-last lg:mr-5 lg:ml-auto lg:basis-auto"
    >
      {Object.entries(ANCHORS).map(([href, label]) => (
        <a
          key={href}
          href={href}
          className="flex min-h-12 min-w-12 items-center justify-center text-fine font-semibold text-faded underline-offset-4 hover:text-oxblood hover:underline sm:text-small"
        >
          {label}
        </a>
      ))}
    </nav>
  );
}

export function VisitorLinks(): ReactNode {
  const [path] = useLocation();
  if (path === '/login' || path === '/sign-in') return null;
  return (
    <>
      {path === '/' && <LandingAnchors />}
      <ButtonLink href={loginPath()} size="small" className="my-2 sm:px-5">
        {m.log_in()}
      </ButtonLink>
    </>
  );
}

/** It scrolls away with the page, so it never covers what has focus. */
export function TopBar({ children }: { children: ReactNode }): ReactNode {
  return (
    <header className="border-t-4 border-b border-t-oxblood border-b-rule bg-page print:hidden">
      <div className="gutter flex max-w-6xl flex-wrap items-center justify-between gap-x-3">
        <Link href="/" className="my-2 flex items-center gap-3 rounded-lg md:my-4">
          <img src="/favicon.svg" alt="" width={44} height={44} />
          <span>
            <span className="block font-serif text-lead leading-tight font-semibold">Reminis</span>
            <span className="block font-serif text-fine leading-tight text-faded italic">{m.site_motto()}</span>
          </span>
        </Link>
        {children}
      </div>
    </header>
  );
}
