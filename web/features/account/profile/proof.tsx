import { type ReactNode, useState } from 'react';
import { failedWith } from '../../../lib/api-error';
import { usePerson } from '../../../lib/session';
import { PasswordField } from '../../../ui/field';
import { askForLink } from '../api';
import { MailMeButton } from '../mail-me-button';

interface Proof {
  /** True once the server has asked her to show that it is really her. */
  needed: boolean;
  attempt: <Result>(action: Promise<Result>) => Promise<Result>;
}

/** Only the server knows whether she followed a link just now, so the action is tried first. */
export function useProof(): Proof {
  const [needed, setNeeded] = useState(false);
  async function attempt<Result>(action: Promise<Result>): Promise<Result> {
    setNeeded(false);
    return action.catch((error: unknown) => {
      setNeeded(failedWith(error, 'proof_needed'));
      throw error;
    });
  }
  return { needed, attempt };
}

interface ProofFieldProps {
  name: string;
  error: string | undefined;
  label: string;
  proof: Proof;
}

/** Her password if she has one, and a mailed link if she has not or cannot recall it. */
export function ProofField({ proof, ...field }: ProofFieldProps): ReactNode {
  const { email, hasPassword } = usePerson();
  return (
    <>
      {hasPassword && (
        <PasswordField {...field} hint="Or leave this empty to confirm by email." autoComplete="current-password" />
      )}
      {proof.needed && (
        <MailMeButton
          send={() => askForLink(email, '/profile')}
          sentText={`Follow the link we sent to ${email}, then do this again within 15 minutes.`}
        >
          Email me a link to confirm
        </MailMeButton>
      )}
    </>
  );
}
