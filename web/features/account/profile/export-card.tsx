import { Archive, Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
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
    <ProfileCard title="Your Data" icon={Archive}>
      <p>Your stories belong to you. Take a copy of everything, in one ZIP file, whenever you like.</p>
      <Button icon={Download} onPress={() => setAsking(true)}>
        Export All My Data
      </Button>
      {fileName && (
        <Notice tone="success">
          <p>Look for {fileName} in your downloads.</p>
        </Notice>
      )}
      {asking && (
        <PasswordDialog
          errand="export"
          title="Export all your data"
          action="Download"
          busy="Gathering your stories..."
          failureTitle="Download Failed"
          act={download}
          onClose={() => setAsking(false)}
        >
          The file holds everything you have told us, so we make sure that it is you.
        </PasswordDialog>
      )}
    </ProfileCard>
  );
}
