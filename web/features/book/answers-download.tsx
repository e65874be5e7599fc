import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { stageName } from '../../../schema/stage-names';
import type { Stage } from '../../../schema/stages';
import { ActionButton } from '../../ui/action-button';
import { downloadAnswers } from './api';

export function AnswersDownload({ stage }: { stage: Stage }): ReactNode {
  return (
    <ActionButton
      look="quiet"
      icon={Download}
      className="-mx-3 -my-2 self-start"
      busy={m.answers_download_downloading()}
      failure={m.download_failed()}
      repeatable
      act={() => downloadAnswers(stage.id)}
    >
      {m.answers_download_download_q()}
      <span className="sr-only"> {m.answers_download_for({ name: stageName(stage.id) })}</span>
    </ActionButton>
  );
}
