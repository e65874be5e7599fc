import type { UseQueryResult } from '@tanstack/react-query';
import { type ReactNode, useId } from 'react';
import { LONGEST_LIST } from '../../../schema/admin';
import { Loaded } from '../../ui/loading';

const WHEN = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeStyle: 'short' });

export function when(moment: string): string {
  return WHEN.format(new Date(moment));
}

/** By label. Those with no value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  const known = Object.entries(facts).filter(([, value]) => value || value === 0);
  return (
    <dl className="flex flex-wrap gap-x-8 gap-y-2">
      {known.map(([label, value]) => (
        <div key={label}>
          <dt className="text-fine text-faded">{label}</dt>
          <dd className="text-small whitespace-pre-line">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

interface RecordProps {
  title: string;
  badge?: ReactNode;
  facts?: Record<string, ReactNode>;
  children?: ReactNode;
}

/** One ticket, code, order or the like. Unlike a table's row, it fits a phone. */
export function RecordCard({ title, badge, facts, children }: RecordProps): ReactNode {
  const titleId = useId();
  return (
    <article aria-labelledby={titleId} className="space-y-3 rounded-xl border border-rule bg-page p-4 wrap-anywhere">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
        <h3 id={titleId} className="font-sans text-body font-bold">
          {title}
        </h3>
        {badge}
      </div>
      {facts && <Facts facts={facts} />}
      {children}
    </article>
  );
}

export function Records({ empty, children }: { empty: string; children: ReactNode[] }): ReactNode {
  return children.length > 0 ? <div className="space-y-3">{children}</div> : <p className="text-faded">{empty}</p>;
}

interface ListProps<Row> {
  query: UseQueryResult<Row[]>;
  /** Plural, in lowercase. */
  name: string;
  children: (row: Row) => ReactNode;
}

export function RecordList<Row>({ query, name, children }: ListProps<Row>): ReactNode {
  return (
    <Loaded query={query} loading={`Loading ${name}...`} failure={`The ${name} did not load`}>
      {(rows) => (
        <>
          <Records empty={`No ${name} found.`}>{rows.map(children)}</Records>
          {rows.length === LONGEST_LIST && <p className="text-faded">Only the newest {rows.length} are shown.</p>}
        </>
      )}
    </Loaded>
  );
}
