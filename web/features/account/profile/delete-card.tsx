import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { isAuthor, usePerson } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { goToLogin } from '../login-news';
import { deleteAccount, standingQuery } from './api';
import { PasswordDialog } from './password-dialog';
import { ProfileCard } from './profile-card';
import { useCameBackFor } from './proof';

const FOR_AUTHOR = {
  about: m.delete_card_this_removes_your(),
  warning: m.delete_card_every_story_you(),
};
const FOR_RELATIVE = {
  about: m.delete_card_this_removes_your_account(),
  warning: m.delete_card_you_will_no(),
};

export function DeleteCard(): ReactNode {
  const person = usePerson();
  const wording = isAuthor(person) ? FOR_AUTHOR : FOR_RELATIVE;
  const [asking, setAsking] = useState(useCameBackFor('delete'));
  const gifts = useQuery(standingQuery).data?.scheduledGifts ?? 0;

  async function erase(password: string): Promise<void> {
    await deleteAccount(person.id, password);
    goToLogin('deleted');
  }

  return (
    <ProfileCard title={m.delete_card_delete_account()} icon={Trash2}>
      <p>{wording.about} </p>
      <Button onPress={() => setAsking(true)}>{m.delete_card_delete_my_account()}</Button>
      {asking && (
        <PasswordDialog
          errand="delete"
          title={m.delete_card_delete_your_account()}
          action={m.delete_card_delete_everything()}
          busy={m.delete_card_deleting()}
          failureTitle={m.delete_card_we_could_not()}
          keepLabel={m.delete_card_keep_my_account()}
          act={erase}
          onClose={() => setAsking(false)}
        >
          {wording.warning}
          {gifts > 0 && ` ${m.delete_card_gift_that_you()}`}
        </PasswordDialog>
      )}
    </ProfileCard>
  );
}
