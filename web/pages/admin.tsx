import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Console } from '../features/admin/console';
import { adminToken, keepToken } from '../features/admin/token';
import { TokenForm } from '../features/admin/token-form';
import { Frame } from '../frame/frame';
import { useSignal } from '../lib/signal';
import { Button } from '../ui/button';
import { Page } from '../ui/page';

export default function AdminPage(): ReactNode {
  const unlocked = useSignal(adminToken) !== null;
  return (
    <Frame
      links={
        unlocked && (
          <Button size="small" icon={Lock} className="my-2" onPress={() => keepToken(null)}>
            Lock Console
          </Button>
        )
      }
    >
      {unlocked ? (
        <Console />
      ) : (
        <Page title="Operator’s console" lead="For whoever runs this site." width="narrow">
          <TokenForm />
        </Page>
      )}
    </Frame>
  );
}
