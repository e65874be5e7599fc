import { LogIn, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { m } from '#messages';
import { failedWith, messageOf } from '../lib/api-error';
import { loginPath } from '../lib/login-path';
import { changeAuthor } from '../lib/session';
import { Button, ButtonLink } from './button';
import { Notice } from './notice';

interface FailureProps {
  title: string;
  error: unknown;
  /** Leave out when the button that failed is still in view. */
  onRetry?: () => void;
  children?: ReactNode;
}

function logInAgain(): void {
  const path = loginPath();
  changeAuthor(null);
  navigate(path);
}

/** An ended session never takes her off the page until she asks. Any other failure gets `otherwise`. */
export function WayBackIn({ error, otherwise }: { error: unknown; otherwise?: ReactNode }): ReactNode {
  if (failedWith(error, 'signed_out')) {
    return (
      <Button icon={LogIn} className="mt-2" onPress={logInAgain}>
        {m.failure_notice_log_in_again()}
      </Button>
    );
  }
  if (!failedWith(error, 'link_limited')) return otherwise;
  return (
    <ButtonLink href={loginPath()} icon={LogIn} className="mt-2">
      {m.log_in()}
    </ButtonLink>
  );
}

/** A failed request, with the way forward. */
export function FailureNotice({ title, error, onRetry, children }: FailureProps): ReactNode {
  const again = onRetry && (
    <Button icon={RotateCw} className="mt-2" onPress={onRetry}>
      {m.try_again()}
    </Button>
  );
  return (
    <Notice tone="problem" title={title}>
      <p>{messageOf(error)}</p>
      {children}
      <WayBackIn error={error} otherwise={again} />
    </Notice>
  );
}
