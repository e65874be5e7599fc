import { BookOpen, House, type LucideIcon, MessageSquareText, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { loginPath } from '../../lib/login-path';
import { ButtonLink } from '../../ui/button';

const LINKS: { href: string; label: string; icon: LucideIcon }[] = [
  { href: '/', label: 'Home', icon: House },
  { href: '/responses', label: 'My Responses', icon: MessageSquareText },
  { href: '/chapters', label: 'Chapters', icon: BookOpen },
  { href: '/profile', label: 'Profile', icon: UserRound },
];

export function AuthorLinks(): ReactNode {
  const [path] = useLocation();
  return (
    <nav aria-label="Main" className="-mx-3 flex basis-[calc(100%+24px)] flex-wrap self-stretch md:mx-0 md:basis-auto">
      {LINKS.map(({ href, label, icon: Icon }) => (
        <Link
          key={href}
          href={href}
          aria-current={href === path ? 'page' : undefined}
          className="flex min-h-15 grow flex-col items-center justify-center gap-x-2 border-b-3 border-transparent px-1.5 pt-1 text-fine font-semibold text-faded -outline-offset-4 hover:bg-paper aria-[current]:border-oxblood aria-[current]:text-oxblood md:px-4 lg:flex-row lg:text-small"
        >
          <Icon size={22} />
          {label}
        </Link>
      ))}
    </nav>
  );
}

const ANCHORS = { '#how-it-works': 'How It Works', '#features': 'Features', '#pricing': 'Pricing', '#gift': 'Gift' };

function LandingAnchors(): ReactNode {
  return (
    <nav
      aria-label="Main"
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
  if (path === '/login') return null;
  return (
    <>
      {path === '/' && <LandingAnchors />}
      <ButtonLink href={loginPath()} size="small" className="my-2 sm:px-5">
        Log In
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
            <span className="block font-serif text-fine leading-tight text-faded italic">
              Reflect, Remember, Record
            </span>
          </span>
        </Link>
        {children}
      </div>
    </header>
  );
}
