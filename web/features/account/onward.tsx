import type { ReactNode } from 'react';
import { Redirect } from 'wouter';
import { onwardPath } from '../../lib/login-path';

export function RedirectOnward(): ReactNode {
  return <Redirect to={onwardPath(location.search, location.origin)} replace />;
}
