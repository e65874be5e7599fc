import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { retryPassing } from '../../lib/query-client';
import { Button } from '../../ui/button';
import { FailureNotice } from '../../ui/failure-notice';
import { logOut } from './api';

export function SignOutButton(): ReactNode {
  const signOut = useMutation({ mutationFn: logOut, retry: retryPassing });
  return (
    <>
      <Button size="small" icon={LogOut} busy={signOut.isPending && 'Signing out...'} onPress={signOut.mutate}>
        Sign Out
      </Button>
      {signOut.isError && (
        <div className="w-full">
          <FailureNotice title="You are still signed in" error={signOut.error} />
        </div>
      )}
    </>
  );
}
