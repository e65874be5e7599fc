import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { spokenOptions } from '../../../lib/language-names';
import { retryPassing } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { Select } from '../../../ui/select';

interface LanguageDialogProps {
  language: string;
  onChoose: (language: string) => void | Promise<void>;
  onClose: () => void;
}

export default function LanguageDialog({ language, onChoose, onClose }: LanguageDialogProps): ReactNode {
  const [chosen, setChosen] = useState(language);
  const save = useMutation({ mutationFn: async () => onChoose(chosen), retry: retryPassing, onSuccess: onClose });
  return (
    <Dialog title={m.story_language_title()} onClose={onClose}>
      <div className="space-y-5">
        <Select
          label={m.story_language_label()}
          hint={m.story_language_hint()}
          options={spokenOptions(language)}
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        />
        {save.isError && <FailureNotice title={m.could_not_change()} error={save.error} />}
        <Button look="primary" busy={save.isPending && m.saving()} onPress={() => save.mutate()}>
          {m.story_language_use()}
        </Button>
      </div>
    </Dialog>
  );
}
