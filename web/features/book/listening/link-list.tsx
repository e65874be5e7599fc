import { type ReactNode, useId, useState } from 'react';
import type { ListeningLink } from '../../../../schema/listening';
import { ActionButton } from '../../../ui/action-button';
import { Button } from '../../../ui/button';
import { OrderWarning } from '../print/order-warning';
import { setListening } from './api';

const STATES = {
  plays: 'Its code plays.',
  cut: 'Paused, because the recording holds words that were cut from the book.',
  'left-out': 'Paused while the story is left out.',
};

function LinkRow({ link }: { link: ListeningLink }): ReactNode {
  const questionId = useId();
  const turn = (on: boolean) => ({
    'aria-describedby': questionId,
    repeatable: true,
    act: () => setListening(on, link.answerId),
  });
  const outcome = (
    <>
      In books already printed or downloaded, this story’s code will never play again. Your recording stays in your
      account.
      <OrderWarning codeIds={[link.answerId]} />
    </>
  );
  const ask = { title: 'Stop this code?', keepLabel: 'Keep It Working', confirmLabel: 'Stop It for Good', outcome };
  return (
    <li className="space-y-2 border-t border-rule py-4">
      <p id={questionId} className="font-serif">
        {link.questionText}
      </p>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-small text-faded">
          {link.url ? STATES[link.paused ?? 'plays'] : 'Stopped. It has no code.'}
        </p>
        {link.url && link.paused === 'cut' && <ActionButton {...turn(true)}>Let It Play Anyway</ActionButton>}
        <ActionButton {...turn(!link.url)} ask={link.url ? ask : undefined}>
          {link.url ? 'Stop This Code' : 'Make a New Code'}
        </ActionButton>
      </div>
    </li>
  );
}

/** Folded away at first: a whole life has hundreds. */
export function LinkList({ links }: { links: ListeningLink[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" aria-expanded={open} onPress={() => setOpen(!open)}>
        {open ? 'Hide the Stories' : 'Choose Story by Story'}
      </Button>
      {open && (
        <ul className="w-full">
          {links.map((link) => (
            <LinkRow key={link.answerId} link={link} />
          ))}
        </ul>
      )}
    </>
  );
}
