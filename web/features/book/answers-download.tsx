import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stage } from '../../../schema/stages';
import { ActionButton } from '../../ui/action-button';
import { downloadAnswers } from './api';

export function AnswersDownload({ stage }: { stage: Stage }): ReactNode {
  return (
    <ActionButton
      look="quiet"
      icon={Download}
      className="-mx-3 -my-2 self-start"
      busy="Downloading..."
      failure="Download Failed"
      repeatable
      act={() => downloadAnswers(stage.id)}
    >
      Download Q&A<span className="sr-only"> for {stage.name}</span>
    </ActionButton>
  );
}
