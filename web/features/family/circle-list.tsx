import { BookOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CircleSummary } from '../../../schema/family';
import { Actions, ButtonLink } from '../../ui/button';
import { Rows, Section } from './section';

export function CircleList({ circles }: { circles: CircleSummary[] }): ReactNode {
  return (
    <Section title="Stories Shared with You">
      {circles.length === 0 ? (
        <p>You are not in anyone’s circle at the moment. To join one, follow the link in their invitation email.</p>
      ) : (
        <Rows>
          {circles.map(({ authorId, authorName, steward }) => (
            <li key={authorId}>
              <Actions>
                <ButtonLink href={`/family/${authorId}`} look="primary" icon={BookOpen}>
                  {authorName}’s Stories
                </ButtonLink>
                {steward && <ButtonLink href={`/steward/${authorId}`}>Look After {authorName}’s Book</ButtonLink>}
              </Actions>
            </li>
          ))}
        </Rows>
      )}
    </Section>
  );
}
