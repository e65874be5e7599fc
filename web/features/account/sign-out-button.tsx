import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '../../ui/action-button';
import { logOut } from './api';

export function SignOutButton(): ReactNode {
  return (
    <ActionButton icon={LogOut} busy="Signing out..." failure="You are still signed in" repeatable act={logOut}>
      Sign Out
    </ActionButton>
  );
}
