import { X } from 'lucide-react';
import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { m } from '#messages';
import { Button } from './button';

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. The browser traps focus, handles Escape and hands focus back. */
export function Dialog({ title, onClose, wide = false, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  // A layout effect is undone while the element is still in the page, which handing focus back needs.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.open || onClose()}
      className={`m-auto max-h-[calc(100dvh-24px)] w-[calc(100%-16px)] rounded-2xl border border-rule bg-page text-ink shadow-lifted backdrop:bg-ink/60 ${wide ? 'max-w-4xl' : 'max-w-xl'}`}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-3 border-b border-rule bg-page py-3 pr-3 pl-5 sm:sticky sm:top-0 sm:pl-8">
        <h2 id={titleId} className="flex-1 basis-[9rem] text-lead">
          {title}
        </h2>
        <Button look="quiet" size="small" icon={X} onPress={onClose}>
          {m.close()}
        </Button>
      </div>
      <div className="p-5 sm:p-8 [&_*]:scroll-mt-24">{children}</div>
    </dialog>
  );
}
