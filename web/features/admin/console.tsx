import type { ComponentType, ReactNode } from 'react';
import { Link, useSearchParams } from 'wouter';
import { Page } from '../../ui/page';
import { ActionLog } from './action-log';
import { Authors } from './authors';
import { Calls } from './calls';
import { Codes } from './codes';
import { CopyOrders } from './copy-orders';
import { Failures } from './failures';
import { Orders } from './orders';
import { PrintOrders } from './print-orders';
import { SetupCheck } from './setup-check';
import { Tickets } from './tickets';
import { Usage } from './usage';

interface Section {
  id: string;
  title: string;
  Body: ComponentType;
}

const SETUP: Section = { id: 'setup', title: 'Setup', Body: SetupCheck };

const SECTIONS: Section[] = [
  SETUP,
  { id: 'tickets', title: 'Tickets', Body: Tickets },
  { id: 'codes', title: 'Codes', Body: Codes },
  { id: 'orders', title: 'Orders', Body: Orders },
  { id: 'authors', title: 'Authors', Body: Authors },
  { id: 'print', title: 'Print Orders', Body: PrintOrders },
  { id: 'copies', title: 'Copies at Lulu', Body: CopyOrders },
  { id: 'calls', title: 'Calls', Body: Calls },
  { id: 'failures', title: 'Failures', Body: Failures },
  { id: 'usage', title: 'Model Use', Body: Usage },
  { id: 'log', title: 'Action Log', Body: ActionLog },
];

export function Console(): ReactNode {
  const [search] = useSearchParams();
  const shown = SECTIONS.find(({ id }) => id === search.get('section')) ?? SETUP;
  return (
    <Page title={`${shown.title} · Console`} heading="Operator’s console" width="wide">
      <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-[11rem_minmax(0,1fr)] lg:gap-10">
        <nav aria-label="Console" className="flex flex-wrap gap-1 lg:flex-col">
          {SECTIONS.map(({ id, title }) => (
            <Link
              key={id}
              href={`/admin?section=${id}`}
              aria-current={id === shown.id ? 'page' : undefined}
              className="flex min-h-12 items-center rounded-lg px-3 text-small font-semibold text-faded hover:bg-linen aria-[current]:bg-oxblood-wash aria-[current]:text-oxblood aria-[current]:underline"
            >
              {title}
            </Link>
          ))}
        </nav>
        <section className="space-y-5">
          <h2 className="text-lead">{shown.title}</h2>
          <shown.Body />
        </section>
      </div>
    </Page>
  );
}
