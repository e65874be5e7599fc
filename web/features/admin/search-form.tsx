import { Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { AS_TYPED, TextField } from '../../ui/field';
import { useForm } from '../../ui/use-form';

export function SearchForm({ label, onSearch }: { label: string; onSearch: (words: string) => void }): ReactNode {
  const form = useForm({
    fields: ['q'],
    failureTitle: 'The search failed',
    check: () => [],
    submit: async ({ q }) => onSearch(q.trim()),
  });
  return (
    <search>
      <form {...form.props} className="flex flex-wrap items-end gap-3">
        <div className="min-w-0 grow basis-[16rem]">
          <TextField {...form.field('q')} {...AS_TYPED} label={label} type="search" />
        </div>
        <Button type="submit" icon={Search}>
          Search
        </Button>
      </form>
    </search>
  );
}
