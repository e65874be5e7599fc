import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge';
import { setupQuery } from './api';
import { RecordCard, RecordList } from './records';

export function SetupCheck(): ReactNode {
  const checks = useQuery({ ...setupQuery, select: (all) => all.toSorted((a, b) => Number(a.ok) - Number(b.ok)) });
  return (
    <RecordList query={checks} name="checks">
      {({ name, ok, advice, detail }) => (
        <RecordCard
          key={name}
          title={name}
          badge={<Badge tone={ok ? 'success' : 'accent'}>{ok ? 'Ready' : 'Needs attention'}</Badge>}
        >
          {detail && <p className="text-small">{detail}</p>}
          {advice && <p className="text-small">{advice}</p>}
        </RecordCard>
      )}
    </RecordList>
  );
}
