import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { baseLocale, getLocale } from '#messages/runtime';
import type { Site } from '../../../../schema/site';
import { siteQuery } from '../../../lib/site';
import { BackHome } from '../../../ui/back-home';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loading';
import { Page } from '../../../ui/page';
import { policyDateIn } from './policy-date';

/** Paragraphs under their headings. The last section says how to reach us, and the button follows it. */
export type Sections = Record<string, string[]>;

export function Policy({ title, sections }: { title: string; sections: (site: Site) => Sections }): ReactNode {
  const query = useQuery(siteQuery);
  return (
    <Page title={title}>
      <Loaded query={query} loading={m.policy_turning_page()} failure={m.policy_we_could_not()}>
        {(site) => (
          <Card className="space-y-8">
            <div className="space-y-2 text-faded">
              <p>{m.policy_last_updated({ date: policyDateIn(getLocale(), site.policyDate) })}</p>
              {getLocale() !== baseLocale && <p>{m.policy_translation()}</p>}
            </div>
            {Object.entries(sections(site)).map(([heading, paragraphs], index) => (
              <section key={heading} className="max-w-prose space-y-3">
                <h2 className="text-lead font-semibold">
                  {index + 1}. {heading}
                </h2>
                {paragraphs.map((paragraph) => (
                  <p key={paragraph}>{paragraph}</p>
                ))}
              </section>
            ))}
            <ButtonLink href="/support">{m.contact_support()}</ButtonLink>
          </Card>
        )}
      </Loaded>
      <BackHome />
    </Page>
  );
}
