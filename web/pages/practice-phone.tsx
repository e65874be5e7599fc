import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Telephone } from '../features/practice-phone/telephone';
import { siteQuery } from '../lib/site';
import { Loaded } from '../ui/loading';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

export default function PracticePhonePage(): ReactNode {
  const site = useQuery(siteQuery);
  return (
    <Page title={m.phone_page_practice_telephone()} lead={m.practice_phone_page_no_real_telephone()} width="narrow">
      <Loaded
        query={site}
        loading={m.telephone_connecting_line()}
        failure={m.practice_phone_page_telephone_could_not()}
      >
        {({ phone }) =>
          phone?.practice ? (
            <Telephone ourNumber={phone.number} />
          ) : (
            <Notice title={m.practice_phone_page_this_site_has()}>{m.practice_phone_page_it_is_only()}</Notice>
          )
        }
      </Loaded>
    </Page>
  );
}
