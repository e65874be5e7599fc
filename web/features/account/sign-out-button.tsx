import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { ActionButton } from '../../ui/action-button';
import { logOut } from './who-is-here';

export function SignOutButton(): ReactNode {
  return (
    <ActionButton
      icon={LogOut}
      busy={m.sign_out_button_signing_out()}
      failure={m.sign_out_button_you_are_still()}
      repeatable
      act={logOut}
    >
      {m.sign_out_button_sign_out()}
    </ActionButton>
  );
}
