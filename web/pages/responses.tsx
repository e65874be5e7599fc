import { useQuery } from '@tanstack/react-query';
import { LogIn, SpellCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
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
    <Page title={m.responses_page_my_responses()} lead={m.responses_page_everything_you_have()} width="wide">
      <ButtonLink href="/names" icon={SpellCheck}>
        {m.responses_page_people_years_and()}
      </ButtonLink>
      <Loaded
        query={answers}
        loading={m.responses_page_loading_your_responses()}
        failure={m.responses_page_we_could_not()}
      >
        {(found) => <AnswerBrowser answers={found} />}
      </Loaded>
    </Page>
  );
}

export default function ResponsesPage(): ReactNode {
  if (useSession()) return <HerResponses />;
  return (
    <Page title={m.responses_page_my_responses()} lead={m.responses_page_log_in_to()} width="narrow">
      <ButtonLink href={loginPath()} look="primary" size="large" icon={LogIn}>
        {m.log_in()}
      </ButtonLink>
    </Page>
  );
}
