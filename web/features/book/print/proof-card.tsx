import { useMutation, useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { PRINT_FILES, type PrintFile, type Proof, printFileName } from '../../../../schema/print';
import { Actions, Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { FailureNotice } from '../../../ui/failure-notice';
import { Notice } from '../../../ui/notice';
import { ProgressBar } from '../../../ui/progress-bar';
import { downloadProof, proofProgressQuery } from './api';

const LABELS: Record<PrintFile, string> = {
  interior: m.proof_card_download_pages(),
  paperback: m.proof_card_paperback_cover(),
  hardback: m.proof_card_hardback_cover(),
};

/** The pages are set at once. It is the photos that take time. */
function PhotosSent({ asked }: { asked: number }): ReactNode {
  const { data } = useQuery(proofProgressQuery(asked));
  if (!data?.total) return null;
  const { done, total, seconds } = data;
  return (
    <div className="space-y-2">
      <ProgressBar label={m.proof_card_photos_in_proof()} value={done} max={total} done={done === total} />
      <p role="status" className="text-small text-faded">
        {done < total
          ? m.proof_card_downloading_of_photo({ done, count: total })
          : m.proof_card_proof_with_photo({ count: total, seconds: Math.max(1, seconds) })}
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
      <h2 className="text-heading">{m.proof_card_2_read_proof()}</h2>
      <p className="max-w-prose">{m.proof_card_proof_is_book()}</p>
      {proof.findings.length > 0 && (
        <Notice tone={blocked ? 'problem' : 'note'} title={m.proof_card_before_you_print()}>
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
              {proof.volumes.length > 1 && `${m.proof_card_volume({ number })} `}
              {m.proof_card_pages_6_by({ pages })}
            </legend>
            <Actions>
              {PRINT_FILES.map((file) => (
                <Button
                  key={file}
                  icon={Download}
                  look={file === 'interior' ? 'primary' : 'secondary'}
                  busy={
                    download.isPending && asked?.volume === number && asked.file === file && m.proof_card_making_pdf()
                  }
                  onPress={() => download.mutate({ volume: number, file })}
                >
                  {LABELS[file]}
                </Button>
              ))}
            </Actions>
          </fieldset>
        ))}
      {download.isError && <FailureNotice title={m.download_failed()} error={download.error} />}
      {download.isSuccess && asked?.file === 'interior' && <PhotosSent asked={download.submittedAt} />}
      {download.isSuccess && asked && (
        <Notice tone="success">
          {m.proof_card_look_for_in({ fileName: printFileName(asked.file, asked.volume) })}
        </Notice>
      )}
    </Card>
  );
}
