import type { ReactNode } from 'react';
import { Policy, type Sections } from '../features/shop/legal/policy';

const TERMS: Sections = {
  'Acceptance of Terms': [
    'By buying Reminis or creating an account, you agree to these terms. If you do not agree, please do not use it.',
  ],
  'Use License': [
    'An account is for telling one person’s life story. Someone you trust may help you. Keep your password safe, and do not use Reminis to break the law or to get at another person’s account.',
    'A plan is paid for once and does not renew. Each code can be used once. If a payment is refunded or disputed, its unused code stops working, or the plan it bought ends. Your stories stay in your account.',
    'Legacy’s printed books are arranged with us, and the price is agreed before you pay.',
  ],
  'User Content': [
    'Your stories and your book belong to you. You may print, share or publish them as you wish. You allow us to store and process them only so that we can ask you questions and make your book.',
    'You are responsible for what you say, including what you say about other people. Dictation and editing can make mistakes, so read your book before you share it.',
  ],
  Privacy: ['The Privacy Policy says what we keep, who else handles it, and how to take a copy or delete it.'],
  'Service Availability': [
    'Lifetime access means that your plan has no end date for as long as Reminis is offered. We cannot promise that the site will never be interrupted, so download your book now and then. Those files open without us.',
    'Having your speech written down depends on your browser or on an outside service. You can always type instead.',
  ],
  Modifications: [
    'We may change Reminis or these terms. The date at the top shows when the terms last changed. Nothing here takes away rights that the law gives you as a consumer.',
  ],
  Contact: ['For a question about these terms or a payment, write to us on the support page.'],
};

export default function TermsPage(): ReactNode {
  return <Policy title="Terms of Service" sections={() => TERMS} />;
}
