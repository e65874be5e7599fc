import { ArrowRight, Feather, Gift, Ticket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { m } from '#messages';
import { singlePress } from '../ui/double-tap';
import { Page } from '../ui/page';

const WAYS = [
  { href: '/purchase', icon: Feather, title: m.start_page_for_myself(), text: m.start_page_tell_your_own() },
  { href: '/gift', icon: Gift, title: m.start_page_as_gift(), text: m.start_page_for_parent_grandparent() },
  { href: '/redeem', icon: Ticket, title: m.start_page_already_have_gift(), text: m.shop_someone_wants_to_hear_your() },
];

export default function StartPage(): ReactNode {
  return (
    <Page title={m.start_page_how_would_you()}>
      <ul className="space-y-4">
        {WAYS.map(({ href, icon: Icon, title, text }) => (
          <li key={href}>
            <Link
              href={href}
              className="flex items-center gap-4 rounded-2xl border-2 border-rule bg-page p-5 shadow-page transition-colors hover:border-oxblood sm:gap-7 sm:p-8"
              {...singlePress(undefined)}
            >
              <span className="grid size-18 flex-none place-items-center rounded-full bg-oxblood-wash text-oxblood max-sm:hidden">
                <Icon size={32} />
              </span>
              <div className="flex-1">
                <h2 className="text-heading">{title}</h2>
                <p className="text-faded">{text}</p>
              </div>
              <ArrowRight className="text-oxblood" />
            </Link>
          </li>
        ))}
      </ul>
    </Page>
  );
}
