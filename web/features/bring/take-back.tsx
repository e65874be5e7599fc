import { Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { failedWith } from '../../lib/api-error';
import { ActionButton } from '../../ui/action-button';
import { Notice } from '../../ui/notice';
import { toast } from '../../ui/toast';
import { type Bringer, takeBack } from './api';
import { basketFor } from './basket';

interface TakeBackProps {
  bringer: Bringer;
  ids: string[];
  about?: string;
  children: ReactNode;
}

/** One press, unless she has since worked on what it brought. */
export function TakeBack({ bringer, ids, about, children }: TakeBackProps): ReactNode {
  const [holdsHerWork, setHoldsHerWork] = useState(false);

  async function act(changedToo: boolean): Promise<void> {
    try {
      await takeBack(bringer, ids, changedToo);
    } catch (error) {
      if (!failedWith(error, 'edit_conflict') || bringer.personId !== bringer.authorId) throw error;
      return setHoldsHerWork(true);
    }
    basketFor(bringer).removeImports(ids);
    toast({ title: m.bring_take_back_taken_back(), text: m.bring_take_back_nothing_of_it() });
  }

  const common = {
    icon: Undo2,
    busy: m.bring_take_back_taking_it_back(),
    failure: m.bring_take_back_we_could_not(),
    repeatable: true,
    about,
  };
  if (!holdsHerWork) {
    return (
      <ActionButton {...common} act={() => act(false)}>
        {children}
      </ActionButton>
    );
  }
  const outcome = m.bring_take_back_its_stories_and();
  return (
    <div className="w-full">
      <Notice tone="problem" title={m.bring_take_back_you_have_worked()}>
        <p className="pb-2">{m.bring_take_back_so_we_have()}</p>
        <ActionButton
          {...common}
          act={() => act(true)}
          ask={{
            title: m.bring_take_back_erase_your_changes(),
            outcome,
            keepLabel: m.bring_keep_it(),
            confirmLabel: m.bring_take_back_erase_it_all(),
          }}
        >
          {m.bring_take_back_take_it_back()}
        </ActionButton>
      </Notice>
    </div>
  );
}
