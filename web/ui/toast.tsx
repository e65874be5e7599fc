import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Signal, useSignal } from '../lib/signal';
import { Button } from './button';
import { NOTICE_TONES, type NoticeTone } from './notice';

interface Toast {
  title: string;
  text?: string;
  tone?: NoticeTone;
  milliseconds?: number;
  /** A short cut to something that she can also do from the page. */
  action?: { label: string; run: () => void };
}

const shown = new Signal<Toast | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

function show(next: Toast | null): void {
  clearTimeout(timer);
  shown.set(next);
  if (next) timer = setTimeout(() => show(null), next.milliseconds ?? 5000);
}

/** One at a time, and it vanishes: whatever she must know also belongs on the page. */
export function toast(next: Toast): void {
  show(next);
}

export function Toaster(): ReactNode {
  const current = useSignal(shown);
  const { icon: Icon, box, accent } = NOTICE_TONES[current?.tone ?? 'success'];
  return (
    // A live region is heard only if it was in the page before its words were.
    <section
      aria-label={m.toast_notifications()}
      aria-live="polite"
      className="pointer-events-none fixed inset-x-3 bottom-3 z-10"
    >
      {current && (
        <div className={`ml-auto flex max-w-md gap-3 rounded-xl border py-3 pr-1 pl-4 shadow-lifted ${box}`}>
          <Icon className={`mt-1 ${accent}`} />
          <div className="flex-1">
            <p className={`font-bold ${accent}`}>{current.title}</p>
            {current.text && <p className="text-small">{current.text}</p>}
            {current.action && (
              <Button size="small" className="pointer-events-auto mt-2" onPress={current.action.run}>
                {current.action.label}
              </Button>
            )}
          </div>
          <button
            type="button"
            onClick={() => show(null)}
            className="pointer-events-auto flex min-h-12 flex-none flex-col items-center self-start rounded-lg px-3 text-fine"
          >
            <X /> {m.close()}
          </button>
        </div>
      )}
    </section>
  );
}
