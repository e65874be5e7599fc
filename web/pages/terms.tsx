import type { ReactNode } from 'react';
import { m } from '#messages';
import { Policy, type Sections } from '../features/shop/legal/policy';

const TERMS: Sections = {
  [m.terms_heading_acceptance_of_terms()]: [m.terms_page_by_buying_reminis()],
  [m.terms_heading_use_license()]: [
    m.terms_page_account_is_for(),
    m.terms_page_plan_is_paid(),
    m.terms_page_legacys_printed_books(),
  ],
  [m.terms_heading_user_content()]: [m.terms_page_your_stories_and(), m.terms_page_you_are_responsible()],
  [m.terms_heading_privacy()]: [m.terms_page_privacy_policy_says()],
  [m.terms_heading_service_availability()]: [m.terms_page_lifetime_access_means(), m.terms_page_having_your_speech()],
  [m.terms_heading_modifications()]: [m.terms_page_we_may_change()],
  [m.legal_contact()]: [m.terms_page_for_question_about()],
};

export default function TermsPage(): ReactNode {
  return <Policy title={m.terms_page_terms_of_service()} sections={() => TERMS} />;
}
