import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
import { failedWith } from '../../../lib/api-error';
import { usePerson } from '../../../lib/session';
import { PasswordField } from '../../../ui/password-field';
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
        <PasswordField {...field} hint={m.profile_proof_or_leave_this()} autoComplete="current-password" />
      )}
      {proof.awaited && <p>{m.profile_proof_first_to_be()}</p>}
      {proof.needed && (
        <MailMeButton
          send={() => askForLink(email, `/profile?do=${proof.errand}`)}
          sentText={m.profile_proof_follow_link_we({ email })}
        >
          {m.profile_proof_email_me_link()}
        </MailMeButton>
      )}
    </>
  );
}
