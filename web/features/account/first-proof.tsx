import type { ReactNode } from 'react';
import { m } from '#messages';
import { Toggle } from '../../ui/toggle';

/** Before the first link that shows an address to be hers, when it is followed away from where the account was made. */
export function FirstProof({ mine, onChange }: { mine: boolean; onChange: (mine: boolean) => void }): ReactNode {
  return (
    <Toggle
      label={m.first_proof_i_made_this()}
      hint={m.first_proof_tick_this_to()}
      checked={mine}
      onChange={({ target }) => onChange(target.checked)}
    />
  );
}
