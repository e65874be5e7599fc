import { Archive, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';
import { exportEverything } from './api';
import { PasswordDialog } from './password-dialog';
import { ProfileCard } from './profile-card';
import { useCameBackFor } from './proof';

export function ExportCard(): ReactNode {
  const [asking, setAsking] = useState(useCameBackFor('export'));
  const [fileName, setFileName] = useState('');

  async function download(password: string): Promise<void> {
    setFileName(await exportEverything(password));
    setAsking(false);
  }

  return (
    <ProfileCard title={m.export_card_your_data()} icon={Archive}>
      <p>{m.export_card_your_stories_belong()}</p>
      <Button icon={Download} onPress={() => setAsking(true)}>
        {m.export_card_export_all_my()}
      </Button>
      {fileName && (
        <Notice tone="success">
          <p>{m.export_card_look_for_in({ fileName })}</p>
        </Notice>
      )}
      {asking && (
        <PasswordDialog
          errand="export"
          title={m.export_card_export_all_your()}
          action={m.export_card_download()}
          busy={m.export_card_gathering_your_stories()}
          failureTitle={m.download_failed()}
          act={download}
          onClose={() => setAsking(false)}
        >
          {m.export_card_file_holds_everything()}
        </PasswordDialog>
      )}
    </ProfileCard>
  );
}
