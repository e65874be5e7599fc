import type { ReactNode } from 'react';
import { m } from '#messages';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';

interface ConflictProps {
  mine: string;
  theirs: string;
  onChoose: (text: string) => void;
}

export function ConflictChoice({ mine, theirs, onChoose }: ConflictProps): ReactNode {
  const versions = [
    { name: m.conflict_choice_written_here(), action: m.conflict_choice_keep_this_version(), text: mine },
    { name: m.conflict_choice_written_somewhere_else(), action: m.conflict_choice_keep_other_version(), text: theirs },
  ];
  return (
    <div data-start-here tabIndex={-1} className="space-y-4">
      <Notice tone="problem" title={m.conflict_choice_there_are_two()}>
        <p>{m.conflict_choice_it_was_also()}</p>
      </Notice>
      <div className="grid gap-4 md:grid-cols-2">
        {versions.map(({ name, action, text }) => (
          <div key={name} className="flex flex-col gap-3 rounded-xl border border-rule bg-paper p-4">
            <p className="eyebrow">{name}</p>
            <p className="her-words flex-1">{text}</p>
            <Button onPress={() => onChoose(text)}>{action}</Button>
          </div>
        ))}
      </div>
      <Button look="primary" className="w-full" onPress={() => onChoose(`${theirs}\n\n${mine}`)}>
        {m.conflict_choice_keep_both()}
      </Button>
    </div>
  );
}
