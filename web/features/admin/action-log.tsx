import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Action } from '../../../schema/admin';
import { actionsQuery } from './api';
import { RecordCard, RecordList, when } from './records';

function inWords(action: Action): string {
  return action.replaceAll('-', ' ').replace(/^./, (letter) => letter.toUpperCase());
}

export function ActionLog(): ReactNode {
  return (
    <RecordList query={useQuery(actionsQuery)} name="actions">
      {({ id, action, subjectId, detail, createdAt }) => (
        <RecordCard
          key={id}
          title={inWords(action)}
          facts={{ When: when(createdAt), About: subjectId, Detail: detail }}
        />
      )}
    </RecordList>
  );
}
