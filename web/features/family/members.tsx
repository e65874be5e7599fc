import type { ReactNode } from 'react';
import { m } from '#messages';
import type { Family, Member } from '../../../schema/family';
import { dayOf } from '../../lib/figures';
import { ActionButton } from '../../ui/action-button';
import { Badge } from '../../ui/badge';
import { Actions } from '../../ui/button';
import { ChangeDetails } from '../book/reader/recent-changes';
import { changes, invite, refreshFamily } from './api';
import { CarefulButton } from './careful-button';
import { Rows, Section } from './section';

function HelperButton({ member: { id, name, helper } }: { member: Member }): ReactNode {
  return helper ? (
    <CarefulButton
      label={m.family_members_end_helping()}
      about={name}
      title={m.family_members_should_stop_being({ name })}
      keepLabel={m.family_members_keep_as_helper()}
      confirmLabel={m.family_members_end_helping()}
      change={() => changes.nameHelper(id, false)}
    >
      {m.family_members_will_stay_in({ name })}
    </CarefulButton>
  ) : (
    <CarefulButton
      label={m.family_members_make_helper()}
      about={name}
      title={m.family_members_make_your_helper({ name })}
      keepLabel={m.family_members_not_now()}
      confirmLabel={m.family_members_make_helper()}
      change={() => changes.nameHelper(id, true)}
    >
      {m.family_members_helper_powers({ who: name })}
    </CarefulButton>
  );
}

function StewardButton({ member: { id, name, steward } }: { member: Member }): ReactNode {
  return steward ? (
    <CarefulButton
      label={m.family_members_end_stewardship()}
      about={name}
      title={m.family_members_should_stop_being_your({ name })}
      keepLabel={m.family_members_keep_as_steward()}
      confirmLabel={m.family_members_end_stewardship()}
      change={() => changes.nameSteward(null)}
    >
      {m.family_members_will_stay_in_your({ name })}
    </CarefulButton>
  ) : (
    <CarefulButton
      label={m.family_members_make_steward()}
      about={name}
      title={m.family_members_make_your_steward({ name })}
      keepLabel={m.family_members_not_now()}
      confirmLabel={m.family_members_make_steward()}
      change={() => changes.nameSteward(id)}
    >
      {m.family_members_steward_powers({ who: name })} {m.family_members_you_can_have()}
    </CarefulButton>
  );
}

export function Members({ members }: Pick<Family, 'members'>): ReactNode {
  if (members.length === 0) return null;
  return (
    <Section title={m.family_members_your_circle()} lead={m.family_members_anyone_who_has()}>
      <Rows>
        {members.map((member) => (
          <li key={member.id}>
            <div>
              <p className="flex flex-wrap items-center gap-x-3 font-semibold">
                {member.name}
                <Badge tone={member.joined ? 'success' : 'plain'}>
                  {member.joined
                    ? m.family_members_joined()
                    : member.expired
                      ? m.family_members_invitation_expired()
                      : m.family_members_invited()}
                </Badge>
                {member.steward && <Badge tone="accent">{m.family_steward()}</Badge>}
                {member.helper && <Badge tone="accent">{m.family_members_helper()}</Badge>}
              </p>
              <p className="text-small text-faded">{member.email}</p>
            </div>
            {member.steward && (
              <p className="max-w-prose text-small">
                {m.family_members_steward_powers({ who: m.family_members_your_steward() })}
              </p>
            )}
            {member.helper && (
              <p className="max-w-prose text-small">
                {m.family_members_helper_powers({ who: m.family_members_your_helper() })}
              </p>
            )}
            <Actions>
              {member.joined ? (
                <>
                  <HelperButton member={member} />
                  <StewardButton member={member} />
                </>
              ) : (
                <ActionButton
                  about={member.name}
                  act={() => invite(member.name, member.email)}
                  done={m.family_members_new_invitation_is()}
                >
                  {m.family_members_invite_again()}
                </ActionButton>
              )}
              <CarefulButton
                label={m.remove()}
                about={member.name}
                title={m.family_members_remove({ name: member.name })}
                keepLabel={m.family_members_keep_in_my()}
                confirmLabel={m.remove()}
                change={() => changes.removeMember(member.id)}
              >
                {m.family_members_from_this_moment({ name: member.name })}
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
    <Section title={m.family_members_what_your_steward()}>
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
