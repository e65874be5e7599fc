import type { ReactNode } from 'react';
import { Toggle } from '../../ui/toggle';

/** Before the first link that shows an address to be hers, when it is followed away from where the account was made. */
export function FirstProof({ mine, onChange }: { mine: boolean; onChange: (mine: boolean) => void }): ReactNode {
  return (
    <Toggle
      label="I made this Reminis account myself"
      hint="Tick this to keep your password and stay logged in on your other devices. If you leave it, we clear the password and log those out, in case someone else used your address. Every story stays."
      checked={mine}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
