import { Lightbulb } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { Button } from './button';

/** Opens on a press and stays until the next, in the flow of the page, so that it covers nothing. */
export function Tip({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  const id = useId();
  return (
    <>
      <Button
        look="quiet"
        size="small"
        icon={Lightbulb}
        className="-mx-3"
        aria-expanded={open}
        aria-controls={id}
        onPress={() => setOpen(!open)}
        onKeyDown={(event) => event.key === 'Escape' && setOpen(false)}
      >
        {label}
      </Button>
      <div id={id} hidden={!open} className="mt-2 w-full rounded-xl bg-linen p-5 text-small">
        {children}
      </div>
    </>
  );
}
