import { type ReactNode, useEffect, useRef } from 'react';
import { m } from '#messages';
import { WayBackIn } from './failure-notice';
import { Notice } from './notice';

export interface Fault {
  /** The `name` of the control to put right, if there is one. */
  field?: string;
  title: string;
  message: string;
  cause?: unknown;
}

/** Goes first in a form. It takes focus after each failed submit, and leads to the fields at fault. */
export function ErrorSummary({ faults }: { faults: Fault[] }): ReactNode {
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (faults.length > 0) summary.current?.focus();
  }, [faults]);

  function goTo(field: string): void {
    const control = summary.current?.closest('form')?.elements.namedItem(field);
    if (!(control instanceof HTMLElement)) return;
    // Centered, so that its label and error are in view too.
    control.scrollIntoView({ block: 'center' });
    control.focus({ preventScroll: true });
  }

  const [first] = faults;
  if (!first) return null;
  return (
    <div ref={summary} tabIndex={-1}>
      <Notice tone="problem" title={faults.length === 1 ? first.title : m.error_summary_check_these_details()}>
        <ul>
          {faults.map(({ field, message }) => (
            <li key={`${field} ${message}`}>
              {field ? (
                <button type="button" className="link min-h-12 py-1.5 text-left" onClick={() => goTo(field)}>
                  {message}
                </button>
              ) : (
                message
              )}
            </li>
          ))}
        </ul>
        <WayBackIn error={first.cause} />
      </Notice>
    </div>
  );
}
