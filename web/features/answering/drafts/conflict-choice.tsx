import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Notice } from '../../../ui/notice';

interface ConflictProps {
  mine: string;
  theirs: string;
  onChoose: (text: string) => void;
}

export function ConflictChoice({ mine, theirs, onChoose }: ConflictProps): ReactNode {
  const versions = [
    { name: 'Written here', action: 'Keep This Version', text: mine },
    { name: 'Written somewhere else', action: 'Keep the Other Version', text: theirs },
  ];
  return (
    <div data-start-here tabIndex={-1} className="space-y-4">
      <Notice tone="problem" title="There are two versions of this answer">
        <p>It was also changed in another window or on another device. Choose what to keep, then save it.</p>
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
        Keep Both
      </Button>
    </div>
  );
}
