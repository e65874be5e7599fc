import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import type { Certificate } from '../../schema/billing';
import { certificateQuery } from '../features/shop/gift/api';
import { GiftEditor } from '../features/shop/gift/gift-editor';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loading';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

function Gift({ token, certificate }: { token: string; certificate: Certificate }): ReactNode {
  switch (certificate.status) {
    case 'redeemed':
      return (
        <Notice tone="success" title="Your gift has been redeemed">
          <p>
            {certificate.toName || 'The person you gave it to'} can now begin. A call to ask about the first story is a
            good way to help.
          </p>
        </Notice>
      );
    case 'void':
      return (
        <>
          <Notice tone="problem" title="This gift is no longer valid">
            <p>
              Its payment was refunded or disputed, or its code was withdrawn. The code does not work, and we will not
              email it.
            </p>
          </Notice>
          <ButtonLink href="/support">Contact Support</ButtonLink>
        </>
      );
    case 'waiting':
      return (
        <>
          <Notice title="Not redeemed yet">
            <p>Open the link in your email at any time to see whether it has been.</p>
          </Notice>
          <GiftEditor token={token} certificate={certificate} />
        </>
      );
  }
}

export default function GiftCertificate(): ReactNode {
  const token = useSearchParams()[0].get('token')?.match(/\w+/)?.[0] ?? '';
  const query = useQuery({ ...certificateQuery(token), enabled: token !== '' });
  return (
    <Page title="Your Gift" width="wide">
      {token ? (
        <Loaded query={query} loading="Finding your gift..." failure="Could not open your gift">
          {(certificate) => <Gift key={token} token={token} certificate={certificate} />}
        </Loaded>
      ) : (
        <Notice tone="problem" title="This link is incomplete">
          <p>Please open it again from the email we sent when you bought the gift.</p>
        </Notice>
      )}
    </Page>
  );
}
