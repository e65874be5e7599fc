import { type ReactNode, useEffect } from 'react';
import { m } from '#messages';
import { messageOf } from '../../../lib/api-error';
import { useSignal } from '../../../lib/signal';
import { seatOf, useTeller } from './seat';
import { uploaderFor } from './uploader';

/** Keeps the uploader going on every signed-in screen, and says so when it is held up. */
export function UploadNotice(): ReactNode {
  const uploader = uploaderFor(seatOf(useTeller()));
  const { kept, failure } = useSignal(uploader.backlog);
  useEffect(() => uploader.start(), [uploader]);
  useEffect(() => {
    if (kept !== 'nowhere') return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [kept]);

  // At the foot of the window, where its coming and going moves nothing under her finger.
  return (
    <div aria-live="polite" className="sticky bottom-0 print:hidden">
      {Boolean(failure) && kept !== 'server' && (
        <p className="border-t-2 border-oxblood bg-page px-4 py-2 text-center text-fine">
          <strong>
            {kept === 'device' ? m.upload_notice_your_recording_is() : m.upload_notice_your_recording_is_not()}
          </strong>{' '}
          {messageOf(failure)}
        </p>
      )}
    </div>
  );
}
