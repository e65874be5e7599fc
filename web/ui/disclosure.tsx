import { ChevronDown } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { singlePress } from './double-tap';

interface DisclosureProps {
  summary: ReactNode;
  open: boolean;
  onToggle: () => void;
  children: ReactNode;
}

/** One fold of an accordion, under an h2. Its content exists only while it is open. */
export function Disclosure({ summary, open, onToggle, children }: DisclosureProps): ReactNode {
  const panelId = useId();
  return (
    <>
      <h3 className="font-sans font-normal text-wrap">
        <button
          type="button"
          aria-expanded={open}
          aria-controls={panelId}
          className="flex w-full items-center gap-3 px-4 py-4 text-left -outline-offset-4 hover:bg-paper sm:gap-5 sm:px-9 sm:py-5"
          {...singlePress(onToggle)}
        >
          {summary}
          <ChevronDown
            className={`text-faded max-sm:mt-1 max-sm:self-start motion-safe:transition-transform ${open ? 'rotate-180' : ''}`}
          />
        </button>
      </h3>
      <div id={panelId} hidden={!open}>
        {open && children}
      </div>
    </>
  );
}
