import type { UseQueryResult } from '@tanstack/react-query';
import { LoaderCircle } from 'lucide-react';
import { type ReactNode, useDeferredValue } from 'react';
import { FailureNotice } from './failure-notice';

export function Loading({ children }: { children: string }): ReactNode {
  return (
    <p role="status" className="flex items-center justify-center gap-3 py-16 text-faded">
      <LoaderCircle className="text-oxblood motion-safe:animate-spin" />
      {children}
    </p>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  loading: string;
  failure: string;
  children: (data: Data) => ReactNode;
}

/** A read's three states. If a refresh fails, what was already shown stays, with any words being typed in it. */
export function Loaded<Data>({ query, loading, failure, children }: LoadedProps<Data>): ReactNode {
  // What has just arrived is drawn a little at a time, so that a slow tablet still answers a tap meanwhile.
  const arrived = useDeferredValue(query.data !== undefined);
  const failed = query.isError && !query.isFetching;
  return (
    <>
      {failed && <FailureNotice title={failure} error={query.error} onRetry={query.refetch} />}
      {query.data === undefined || !arrived ? !failed && <Loading>{loading}</Loading> : children(query.data)}
    </>
  );
}
