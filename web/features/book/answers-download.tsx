import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Stage } from '../../../schema/stages';
import { retryPassing } from '../../lib/query-client';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { downloadAnswers } from './api';

export function AnswersDownload({ stage }: { stage: Stage }): ReactNode {
  const download = useMutation({ mutationFn: () => downloadAnswers(stage.id), retry: retryPassing });
  return (
    <>
      <Button
        look="quiet"
        size="small"
        icon={Download}
        className="-mx-3 -my-2 self-start"
        busy={download.isPending && 'Downloading...'}
        onPress={download.mutate}
      >
        Download Q&A<span className="sr-only"> for {stage.name}</span>
      </Button>
      {download.isError && (
        <div className="w-full">
          <FailureNotice title="Download Failed" error={download.error} />
        </div>
      )}
    </>
  );
}
