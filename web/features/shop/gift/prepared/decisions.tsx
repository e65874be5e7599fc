import { type ReactNode, useEffect, useRef, useState } from 'react';
import { m } from '#messages';
import type { PreparedForHer } from '../../../../../schema/prepared';
import { Notice } from '../../../../ui/notice';
import { GiverChoice } from './giver-choice';
import { KeepOrDrop } from './keep-or-drop';

/** One decision at a time. */
export default function Decisions({ gift }: { gift?: PreparedForHer }): ReactNode {
  const [outcome, setOutcome] = useState('');
  const notice = useRef<HTMLDivElement>(null);
  // The button that she pressed has gone with its card.
  useEffect(() => void (outcome && notice.current?.focus()), [outcome]);
  const giver = gift?.fromName || m.prepared_decisions_your_giver();
  return (
    <>
      {outcome && (
        <div ref={notice} tabIndex={-1}>
          <Notice tone="success" title={m.prepared_decisions_saved()}>
            <p className="wrap-anywhere">{outcome}</p>
          </Notice>
        </div>
      )}
      {gift?.preparation && (
        <KeepOrDrop key={gift.id} id={gift.id} giver={giver} preparation={gift.preparation} onDone={setOutcome} />
      )}
      {gift?.giverEmail && !gift.preparation && (
        <GiverChoice key={gift.id} id={gift.id} giver={giver} email={gift.giverEmail} onDone={setOutcome} />
      )}
    </>
  );
}
