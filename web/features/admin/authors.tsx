import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { fullName } from '../../../schema/accounts';
import type { ListedAuthor } from '../../../schema/admin';
import { PLANS } from '../../../schema/plans';
import { Badge } from '../../ui/badge';
import { Actions } from '../../ui/button';
import { EmailField } from '../../ui/email-field';
import { Select } from '../../ui/select';
import { Toggle } from '../../ui/toggle';
import { required } from '../../ui/use-form';
import { authorsQuery, changeAuthor } from './api';
import { FormButton } from './form-button';
import { chosenPlan, PLAN_OPTIONS } from './plan-options';
import { RecordCard, RecordList, when } from './records';
import { SearchForm } from './search-form';

function CorrectEmail({ author }: { author: ListedAuthor }): ReactNode {
  return (
    <FormButton
      label="Correct Email"
      title={`Correct the email of ${fullName(author)}`}
      submitLabel="Save Email"
      done="The email is corrected"
      fields={['email']}
      check={({ email }) => [required('email', email, 'the new email address')]}
      submit={({ email }) => changeAuthor(author.id, { email })}
    >
      {(field) => (
        <>
          <p>
            Whoever reads the new address can open this author’s stories, so be sure who is asking. The author is signed
            out everywhere, and the old address is told.
          </p>
          <EmailField {...field('email')} label="New email" defaultValue={author.email} />
        </>
      )}
    </FormButton>
  );
}

function ChangePlan({ author }: { author: ListedAuthor }): ReactNode {
  return (
    <FormButton
      label="Change Plan"
      title={`Change the plan of ${fullName(author)}`}
      submitLabel="Save Plan"
      done="The plan is saved"
      fields={['tier', 'isPremium']}
      submit={({ tier, isPremium }) => changeAuthor(author.id, { tier: chosenPlan(tier), isPremium: isPremium !== '' })}
    >
      {(field) => (
        <>
          <p>Every story is kept, whatever the plan. No money is charged or refunded.</p>
          {author.openOrder && (
            <p className="font-semibold">
              Her print order {author.openOrder} is open. Below Legacy it stays, and you can still print and ship it,
              but she can no longer see it or approve another proof.
            </p>
          )}
          <Select {...field('tier')} label="Plan" options={PLAN_OPTIONS} defaultValue={author.tier ?? undefined} />
          <Toggle
            name="isPremium"
            label="Premium"
            hint="Gives a Storyteller the full interview."
            defaultChecked={author.isPremium}
          />
        </>
      )}
    </FormButton>
  );
}

export function Authors(): ReactNode {
  const [sought, setSought] = useState('');
  const authors = useQuery(authorsQuery(sought));
  return (
    <>
      <SearchForm label="Name or email" onSearch={setSought} />
      <RecordList query={authors} name="authors">
        {(author) => (
          <RecordCard
            key={author.id}
            title={fullName(author)}
            badge={
              <Badge>
                {author.tier ? `${PLANS[author.tier].name()}${author.isPremium ? ', premium' : ''}` : 'Relative'}
              </Badge>
            }
            facts={{
              [author.emailConfirmed ? 'Email' : 'Email (not confirmed)']: author.email,
              Joined: when(author.createdAt),
              ID: author.id,
              'Print order': author.openOrder,
            }}
          >
            <Actions>
              <CorrectEmail author={author} />
              {author.tier && <ChangePlan author={author} />}
            </Actions>
          </RecordCard>
        )}
      </RecordList>
    </>
  );
}
