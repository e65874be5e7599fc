import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { failedWith } from '../../../lib/api-error';
import { usePerson } from '../../../lib/session';
import { PasswordField } from '../../../ui/field';
import { askForLink } from '../api';
import { MailMeButton } from '../mail-me-button';
import { standingQuery } from './api';

/** What she was about to do, which the mailed link brings her back to. */
type Errand = 'export' | 'delete' | 'email' | 'password';

interface Proof {
  errand: Errand;
  /** She has no password, so nothing can be done until she has followed a link. */
  awaited: boolean;
  needed: boolean;
  attempt: <Result>(action: Promise<Result>) => Promise<Result>;
}

export function useCameBackFor(errand: Errand): boolean {
  return useSearchParams()[0].get('do') === errand;
}

export function useProof(errand: Errand): Proof {
  const [refused, setRefused] = useState(false);
  const { hasPassword } = usePerson();
  const awaited = useQuery(standingQuery).data?.proved !== true && !hasPassword;
  async function attempt<Result>(action: Promise<Result>): Promise<Result> {
    setRefused(false);
    return action.catch((error: unknown) => {
      setRefused(failedWith(error, 'proof_needed'));
      throw error;
    });
  }
  return { errand, awaited, needed: awaited || refused, attempt };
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
      {proof.awaited && <p>First, to be sure that it is you, we will email you a link.</p>}
      {proof.needed && (
        <MailMeButton
          send={() => askForLink(email, `/profile?do=${proof.errand}`)}
          sentText={`Follow the link we sent to ${email}. It brings you back here, with 15 minutes to finish.`}
        >
          Email me a link to confirm
        </MailMeButton>
      )}
    </>
  );
}
