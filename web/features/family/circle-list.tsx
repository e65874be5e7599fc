import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { CircleSummary } from '../../../schema/family';
import { Actions, ButtonLink } from '../../ui/button';
import { HeldNotice } from '../phone/ways-in';
import { HelpLink } from './helper/help-link';
import { Rows, Section } from './section';

export function CircleList({ circles }: { circles: CircleSummary[] }): ReactNode {
  return (
    <Section title={m.circle_list_stories_shared_with()}>
      {circles.length === 0 ? (
        <p>{m.circle_list_you_are_not()}</p>
      ) : (
        <Rows>
          {circles.map(({ authorId, authorName, steward, helper, mayOrder }) => (
            <li key={authorId}>
              <Actions>
                <ButtonLink href={`/family/${authorId}`} look="primary" icon={BookOpen}>
                  {m.family_stories({ authorName })}
                </ButtonLink>
                {helper && <HelpLink authorId={authorId}>{m.family_help({ authorName })}</HelpLink>}
                {steward && (
                  <ButtonLink href={`/steward/${authorId}`}>{m.circle_list_look_after_s({ authorName })}</ButtonLink>
                )}
                {mayOrder && (
                  <ButtonLink href={`/family/${authorId}/copies`}>
                    {m.circle_list_printed_copies_of({ authorName })}
                  </ButtonLink>
                )}
              </Actions>
              {helper && <HeldNotice whom={{ id: authorId, name: authorName }} />}
            </li>
          ))}
        </Rows>
      )}
    </Section>
  );
}
