import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { RedeemForm } from '../features/shop/buying/redeem-form';
import { Steps } from '../features/shop/buying/steps';
import { isAuthor, useAccount } from '../lib/session';
import { Card } from '../ui/card';
import { Page } from '../ui/page';

const NEW_ACCOUNT = { 'Create your account': 'All it takes is your name and an email address.' };
const OWN_ACCOUNT = { 'Your plan changes': 'The code is added to this account. Your stories stay as they are.' };
const FIRST_STORY = { 'Your own story opens': 'The code is added to this account. You stay in your family circles.' };
const TELLING = {
  'Answer a question': 'Speak or type. Skip any question you like.',
  'Watch your book grow': 'It begins with your first answer, and you can read it at any time.',
};

export default function RedeemPage(): ReactNode {
  const [query] = useSearchParams();
  const account = useAccount();
  const signedInStep = account && (isAuthor(account) ? OWN_ACCOUNT : FIRST_STORY);
  return (
    <Page
      title="Redeem Your Gift"
      lead={
        account ? `The code will be added to the account of ${account.email}.` : 'Someone wants to hear your story.'
      }
      width="narrow"
    >
      <Card>
        <RedeemForm initialCode={query.get('gift_code') ?? query.get('code') ?? ''} />
      </Card>
      <Steps title="What Happens Next" steps={{ ...(signedInStep ?? NEW_ACCOUNT), ...TELLING }} />
    </Page>
  );
}
