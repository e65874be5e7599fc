import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { preparedQuery } from './api';

// It stands below her question, and its failing to arrive must not take that away.
const Decisions = lazy(() => import('./decisions').catch(() => ({ default: (): ReactNode => null })));

/** On Home. Most authors have nothing waiting, and never download the cards. */
export default function Waiting(): ReactNode {
  const gift = useQuery(preparedQuery).data?.[0];
  const [wasOffered, setWasOffered] = useState(false);
  if (gift && !wasOffered) setWasOffered(true);
  return <Suspense>{wasOffered && <Decisions gift={gift} />}</Suspense>;
}
