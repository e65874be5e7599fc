import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { PRINT_FILES, type PrintFile, type Proof, printFileName } from '../../../../schema/print';
import { counted } from '../../../lib/figures';
import { Actions, Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { ProgressBar } from '../../../ui/progress-bar';
import { downloadProof, proofProgressQuery } from './api';

const LABELS: Record<PrintFile, string> = {
  interior: 'Download the Pages',
  paperback: 'Paperback Cover',
  hardback: 'Hardback Cover',
};

/** The pages are set at once. It is the photos that take time. */
function PhotosSent({ asked }: { asked: number }): ReactNode {
  const { data } = useQuery(proofProgressQuery(asked));
  if (!data?.total) return null;
  const { done, total, seconds } = data;
  return (
    <div className="space-y-2">
      <ProgressBar label="Photos in the proof" value={done} max={total} done={done === total} />
      <p role="status" className="text-small text-faded">
        {done < total
          ? `Downloading: ${done} of ${counted(total, 'photo')} so far.`
          : `The proof, with ${counted(total, 'photo')}, took ${counted(Math.max(1, seconds), 'second')}.`}
      </p>
    </div>
  );
}

/** `onSeen` is called once the pages of a volume have reached her. */
export function ProofCard({ proof, onSeen }: { proof: Proof; onSeen: (volume: number) => void }): ReactNode {
  const download = useMutation({
    mutationFn: async ({ volume, file }: { volume: number; file: PrintFile }) => {
      await downloadProof(proof.id, volume, file);
      if (file === 'interior') onSeen(volume);
    },
  });
  const asked = download.variables;
  const blocked = proof.findings.some(({ blocks }) => blocks);
  return (
    <Card className="space-y-5">
      <h2 className="text-heading">2. Read the proof</h2>
      <p className="max-w-prose">
        The proof is the book just as it will be printed. Look closely at names, dates and photos.
      </p>
      {proof.findings.length > 0 && (
        <Notice tone={blocked ? 'problem' : 'note'} title="Before you print">
          <ul className="list-disc space-y-1 pl-5">
            {[...new Set(proof.findings.map(({ message }) => message))].map((message) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
        </Notice>
      )}
      {!blocked &&
        proof.volumes.map(({ number, pages }) => (
          <fieldset key={number} className="min-w-0">
            <legend className="mb-2 font-semibold">
              {proof.volumes.length > 1 && `Volume ${number}: `}
              {pages} pages, 6 by 9 inches
            </legend>
            <Actions>
              {PRINT_FILES.map((file) => (
                <Button
                  key={file}
                  icon={Download}
                  look={file === 'interior' ? 'primary' : 'secondary'}
                  busy={download.isPending && asked?.volume === number && asked.file === file && 'Making PDF...'}
                  onPress={() => download.mutate({ volume: number, file })}
                >
                  {LABELS[file]}
                </Button>
              ))}
            </Actions>
          </fieldset>
        ))}
      {download.isError && <FailureNotice title="Download Failed" error={download.error} />}
      {download.isSuccess && asked?.file === 'interior' && <PhotosSent asked={download.submittedAt} />}
      {download.isSuccess && asked && (
        <Notice tone="success">Look for {printFileName(asked.file, asked.volume)} in your downloads.</Notice>
      )}
    </Card>
  );
}
