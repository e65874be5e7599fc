import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { m } from '#messages';
import type { Certificate } from '../../schema/billing';
import { certificateQuery } from '../features/shop/gift/api';
import { GiftEditor } from '../features/shop/gift/gift-editor';
import { SheetToPrint, useGiversLocale } from '../features/shop/gift/other-language';
import { ButtonLink } from '../ui/button';
import { Card } from '../ui/card';
import { Loaded } from '../ui/loading';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

function Gift({ token, certificate }: { token: string; certificate: Certificate }): ReactNode {
  const giversLocale = useGiversLocale();
  switch (certificate.status) {
    case 'redeemed':
      return (
        <Notice tone="success" title={m.gift_certificate_page_your_gift_has()}>
          <p>
            {certificate.toName
              ? m.gift_certificate_page_can_now_begin({ toName: certificate.toName })
              : m.gift_certificate_page_they_can_begin()}
          </p>
        </Notice>
      );
    case 'void':
      return (
        <>
          <Notice tone="problem" title={m.gift_certificate_page_this_gift_is()}>
            <p>{m.gift_certificate_page_its_payment_was()}</p>
          </Notice>
          <ButtonLink href="/support">{m.contact_support()}</ButtonLink>
        </>
      );
    case 'waiting':
      if (giversLocale) return <SheetToPrint token={token} certificate={certificate} giversLocale={giversLocale} />;
      return (
        <>
          <Notice title={m.gift_certificate_page_not_redeemed_yet()}>
            <p>{m.gift_certificate_page_open_link_in()}</p>
          </Notice>
          <Card className="space-y-4">
            <h2 className="text-heading">{m.gift_certificate_page_give_them_head()}</h2>
            <p className="max-w-prose">{m.gift_certificate_page_add_their_name()}</p>
            <ButtonLink href={`/prepare?token=${token}`} look="primary">
              {m.gift_certificate_page_set_it_up()}
            </ButtonLink>
          </Card>
          <GiftEditor token={token} certificate={certificate} />
        </>
      );
  }
}

export default function GiftCertificate(): ReactNode {
  const token = useSearchParams()[0].get('token')?.match(/\w+/)?.[0] ?? '';
  const query = useQuery({ ...certificateQuery(token), enabled: token !== '' });
  return (
    <Page title={m.shop_your_gift()} width="wide">
      {token ? (
        <Loaded query={query} loading={m.shop_finding_your_gift()} failure={m.shop_could_not_open_your_gift()}>
          {(certificate) => <Gift key={token} token={token} certificate={certificate} />}
        </Loaded>
      ) : (
        <Notice tone="problem" title={m.gift_certificate_page_this_link_is()}>
          <p>{m.shop_open_it_again_from_email()}</p>
        </Notice>
      )}
    </Page>
  );
}
