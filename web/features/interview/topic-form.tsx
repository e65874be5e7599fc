import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { retryPassing } from '../../lib/query-client';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { avoid } from './api';

/** Rules out a name or topic in her own words. */
export function TopicForm({ label, onAdded }: { label: string; onAdded?: () => void }): ReactNode {
  const [value, setValue] = useState('');
  const [mistake, setMistake] = useState<string>();
  const adding = useMutation({
    mutationFn: avoid,
    retry: retryPassing,
    onError: (error) => setMistake(error.message),
    onSuccess: () => {
      setValue('');
      onAdded?.();
    },
  });

  function add(): void {
    setMistake(undefined);
    adding.mutate({ kind: 'subject', value });
  }

  return (
    <form
      className="space-y-3"
      onSubmit={(event) => {
        event.preventDefault();
        add();
      }}
    >
      <TextField
        label={label}
        hint="A word or two is best, such as “Frank” or “the war”."
        error={mistake}
        value={value}
        onChange={(event) => setValue(event.target.value)}
      />
      {mistake && (
        <p role="alert" className="sr-only">
          {mistake}
        </p>
      )}
      <Button type="submit" busy={adding.isPending && 'Saving...'}>
        Leave This Alone
      </Button>
    </form>
  );
}
