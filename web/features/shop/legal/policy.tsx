import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Site } from '../../../../schema/site';
import { siteQuery } from '../../../lib/site';
import { BackHome } from '../../../ui/back-home';
import { ButtonLink } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Loaded } from '../../../ui/loading';
import { Page } from '../../../ui/page';

/** Paragraphs under their headings. The last section says how to reach us, and the button follows it. */
export type Sections = Record<string, string[]>;

export function Policy({ title, sections }: { title: string; sections: (site: Site) => Sections }): ReactNode {
  const query = useQuery(siteQuery);
  return (
    <Page title={title}>
      <Loaded query={query} loading="Turning the page..." failure="We could not open this page">
        {(site) => (
          <Card className="space-y-8">
            <p className="text-faded">Last updated: {site.policyDate}</p>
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
            <ButtonLink href="/support">Contact Support</ButtonLink>
          </Card>
        )}
      </Loaded>
      <BackHome />
    </Page>
  );
}
