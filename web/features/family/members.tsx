import type { ReactNode } from 'react';
import type { Family, Member } from '../../../schema/family';
import { dayOf } from '../../lib/figures';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Actions } from '../../ui/button';
import { ChangeDetails } from '../book/reader/recent-changes';
import { changes, invite, refreshFamily } from './api';
import { CarefulButton } from './careful-button';
import { Rows, Section } from './section';

const STEWARD_POWERS =
  'can read, edit, finish, download and order your book, starting now. That includes “Book only” stories, but never those marked “Only me”. You will see here what they do.';

function StewardButton({ member: { id, name, steward } }: { member: Member }): ReactNode {
  return steward ? (
    <CarefulButton
      label="End Stewardship"
      about={name}
      title={`Should ${name} stop being your steward?`}
      keepLabel="Keep as Steward"
      confirmLabel="End Stewardship"
      change={() => changes.nameSteward(null)}
    >
      {name} will stay in your circle, but can no longer open or change your book.
    </CarefulButton>
  ) : (
    <CarefulButton
      label="Make Steward"
      about={name}
      title={`Make ${name} your steward?`}
      keepLabel="Not Now"
      confirmLabel="Make Steward"
      change={() => changes.nameSteward(id)}
    >
      {name} {STEWARD_POWERS} You can have one steward at a time, and can change your mind.
    </CarefulButton>
  );
}

export function Members({ members }: Pick<Family, 'members'>): ReactNode {
  if (members.length === 0) return null;
  return (
    <Section
      title="Your Circle"
      lead="You can make one person who has joined your steward, to finish your book if you no longer can."
    >
      <Rows>
        {members.map((member) => (
          <li key={member.id}>
            <div>
              <p className="flex flex-wrap items-center gap-x-3 font-semibold">
                {member.name}
                <Badge tone={member.joined ? 'success' : 'plain'}>
                  {member.joined ? 'Joined' : member.expired ? 'Invitation expired' : 'Invited'}
                </Badge>
                {member.steward && <Badge tone="accent">Steward</Badge>}
              </p>
              <p className="text-small text-faded">{member.email}</p>
            </div>
            {member.steward && <p className="max-w-prose text-small">Your steward {STEWARD_POWERS}</p>}
            <Actions>
              {member.joined ? (
                <StewardButton member={member} />
              ) : (
                <ActionButton
                  about={member.name}
                  act={() => invite(member.name, member.email)}
                  done="A new invitation is on its way"
                >
                  Invite Again
                </ActionButton>
              )}
              <CarefulButton
                label="Remove"
                about={member.name}
                title={`Remove ${member.name}?`}
                keepLabel="Keep in My Circle"
                confirmLabel="Remove"
                change={() => changes.removeMember(member.id)}
              >
                From this moment {member.name} cannot open your stories, and their waiting questions are not asked. You
                can invite them again later.
              </CarefulButton>
            </Actions>
          </li>
        ))}
      </Rows>
    </Section>
  );
}

export function StewardActions({ stewardActions }: Pick<Family, 'stewardActions'>): ReactNode {
  if (stewardActions.length === 0) return null;
  return (
    <Section title="What Your Steward Did">
      <Rows>
        {stewardActions.map(({ by, action, at, change }) => (
          <li key={`${at} ${action}`}>
            {action}
            <span className="block text-small text-faded">
              {by} · {dayOf(at)}
            </span>
            {change && <ChangeDetails change={change} onUndone={refreshFamily} />}
          </li>
        ))}
      </Rows>
    </Section>
  );
}
