import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { isAuthor, usePerson } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { goToLogin } from '../login-news';
import { deleteAccount, standingQuery } from './api';
import { PasswordDialog } from './password-dialog';
import { ProfileCard } from './profile-card';
import { useCameBackFor } from './proof';

const FOR_AUTHOR = {
  about:
    'This removes your account, your answers and your book for good. We keep only the record of your order. Export your data first if you want a copy.',
  warning:
    'Every story you have told here will be gone, and your plan with them. Nobody can bring them back, not even us.',
};
const FOR_RELATIVE = {
  about: 'This removes your account for good, and takes you out of every family circle.',
  warning: 'You will no longer see the stories that your family shares, unless you are invited again.',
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
    <ProfileCard title="Delete Account" icon={Trash2}>
      <p>{wording.about} </p>
      <Button onPress={() => setAsking(true)}>Delete My Account</Button>
      {asking && (
        <PasswordDialog
          errand="delete"
          title="Delete your account?"
          action="Delete Everything"
          busy="Deleting..."
          failureTitle="We could not delete your account"
          keepLabel="Keep My Account"
          act={erase}
          onClose={() => setAsking(false)}
        >
          {wording.warning}
          {gifts > 0 &&
            ' A gift that you have scheduled will still be sent. You can cancel it from the link in its receipt.'}
        </PasswordDialog>
      )}
    </ProfileCard>
  );
}
