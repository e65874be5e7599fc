import type { ReactNode } from 'react';
import { m } from '#messages';
import { MISSED_BEFORE_PAUSE, type PhoneLine } from '../../../schema/phone';
import { ActionButton } from '../../ui/action-button';
import { Actions } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { saveLine, type Whom } from './api';

/** Why we are not calling, and how to start again. */
export function HaltedNotice({ whom, line }: { whom: Whom; line: PhoneLine }): ReactNode {
  if (line.stopped) {
    return whom ? (
      <Notice title={m.halted_notice_has_stopped_all({ name: whom.name })}>
        <p>{m.halted_notice_only_can_start({ name: whom.name })}</p>
      </Notice>
    ) : (
      <Notice title={m.halted_notice_you_have_stopped()}>
        <p>{m.halted_notice_to_start_again()}</p>
      </Notice>
    );
  }
  if (!line.paused) return null;
  return (
    <Notice title={m.halted_notice_regular_calls_are()}>
      <p>{m.halted_notice_our_last_calls({ missedBeforePause: MISSED_BEFORE_PAUSE })}</p>
      <Actions className="pt-2">
        <ActionButton
          act={() => saveLine(whom, { days: line.days, hour: line.hour })}
          done={m.halted_notice_calls_will_go()}
        >
          {m.halted_notice_start_calls_again()}
        </ActionButton>
      </Actions>
    </Notice>
  );
}
