import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
import { RedeemForm } from '../features/shop/buying/redeem-form';
import { Steps } from '../features/shop/buying/steps';
import { isAuthor, useAccount } from '../lib/session';
import { Card } from '../ui/card';
import { Page } from '../ui/page';

const NEW_ACCOUNT = { [m.redeem_step_create_your_account()]: m.redeem_page_all_it_takes() };
const OWN_ACCOUNT = { [m.redeem_step_your_plan_changes()]: m.redeem_page_code_is_added() };
const FIRST_STORY = { [m.redeem_step_your_own_story_opens()]: m.redeem_page_code_is_added_to() };
const TELLING = {
  [m.redeem_step_answer_question()]: m.redeem_page_speak_or_type(),
  [m.redeem_step_watch_your_book_grow()]: m.redeem_page_it_begins_with(),
};

export default function RedeemPage(): ReactNode {
  const [query] = useSearchParams();
  const account = useAccount();
  const signedInStep = account && (isAuthor(account) ? OWN_ACCOUNT : FIRST_STORY);
  return (
    <Page
      title={m.redeem_page_redeem_your_gift()}
      lead={account ? m.redeem_page_code_will_be({ email: account.email }) : m.shop_someone_wants_to_hear_your()}
      width="narrow"
    >
      <Card>
        <RedeemForm initialCode={query.get('gift_code') ?? query.get('code') ?? ''} />
      </Card>
      <Steps title={m.redeem_page_what_happens_next()} steps={{ ...(signedInStep ?? NEW_ACCOUNT), ...TELLING }} />
    </Page>
  );
}
