import { type ReactNode, useId, useState } from 'react';
import { m } from '#messages';
import type { ListeningLink } from '../../../../schema/listening';
import { shownQuestion } from '../../../../schema/stored-questions';
import { ActionButton } from '../../../ui/action-button';
import { Button } from '../../../ui/button';
import { OrderWarning } from '../print/order-warning';
import { setListening } from './api';

const STATES = {
  plays: m.link_list_its_code_plays(),
  cut: m.link_list_paused_because_recording(),
  'left-out': m.link_list_paused_while_story(),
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
      {m.link_list_in_books_already()}
      <OrderWarning codeIds={[link.answerId]} />
    </>
  );
  const ask = {
    title: m.link_list_stop_this_code(),
    keepLabel: m.link_list_keep_it_working(),
    confirmLabel: m.link_list_stop_it_for(),
    outcome,
  };
  return (
    <li className="space-y-2 border-t border-rule py-4">
      <p id={questionId} className="font-serif">
        {shownQuestion(link.questionText)}
      </p>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <p role="status" className="text-small text-faded">
          {link.url ? STATES[link.paused ?? 'plays'] : m.link_list_stopped_it_has()}
        </p>
        {link.url && link.paused === 'cut' && <ActionButton {...turn(true)}>{m.link_list_let_it_play()}</ActionButton>}
        <ActionButton {...turn(!link.url)} ask={link.url ? ask : undefined}>
          {link.url ? m.link_list_stop_this_code_2() : m.link_list_make_new_code()}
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
        {open ? m.link_list_hide_stories() : m.link_list_choose_story_by()}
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
