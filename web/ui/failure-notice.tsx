import { LogIn, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { navigate } from 'wouter/use-browser-location';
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

/** A failed request, with the way forward. An ended session never takes her off the page until she asks. */
export function FailureNotice({ title, error, onRetry, children }: FailureProps): ReactNode {
  return (
    <Notice tone="problem" title={title}>
      <p>{messageOf(error)}</p>
      {children}
      {failedWith(error, 'signed_out') ? (
        <Button icon={LogIn} className="mt-2" onPress={logInAgain}>
          Log In Again
        </Button>
      ) : failedWith(error, 'link_limited') ? (
        <ButtonLink href={loginPath()} icon={LogIn} className="mt-2">
          Log In
        </ButtonLink>
      ) : (
        onRetry && (
          <Button icon={RotateCw} className="mt-2" onPress={onRetry}>
            Try Again
          </Button>
        )
      )}
    </Notice>
  );
}
