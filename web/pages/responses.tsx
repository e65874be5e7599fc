import { useQuery } from '@tanstack/react-query';
import { LogIn, SpellCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { AnswerBrowser } from '../features/answering/responses/answer-browser';
import { answersQuery } from '../features/answering/responses/api';
import { loginPath } from '../lib/login-path';
import { useSession } from '../lib/session';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Page } from '../ui/page';

function HerResponses(): ReactNode {
  const answers = useQuery(answersQuery);
  return (
    <Page
      title="My Responses"
      lead="Everything you have told, in your own words. Change whatever you like."
      width="wide"
    >
      <ButtonLink href="/names" icon={SpellCheck}>
        People, Years and Spellings
      </ButtonLink>
      <Loaded query={answers} loading="Loading your responses..." failure="We could not load your responses">
        {(found) => <AnswerBrowser answers={found} />}
      </Loaded>
    </Page>
  );
}

export default function ResponsesPage(): ReactNode {
  if (useSession()) return <HerResponses />;
  return (
    <Page title="My Responses" lead="Please log in to view your responses" width="narrow">
      <ButtonLink href={loginPath()} look="primary" size="large" icon={LogIn}>
        Log In
      </ButtonLink>
    </Page>
  );
}
