import type { ReactNode } from 'react';
import { m } from '#messages';
import { OutwardLink } from '../../ui/button';
import { rich } from '../../ui/rich';

export function EReaderSteps(): ReactNode {
  return (
    <div className="space-y-3 pt-2">
      <p>{rich(m.e_reader_steps_open_files_app, { marked: <strong>{m.e_reader_steps_on_ipad_or()}</strong> })}</p>
      <p>{rich(m.e_reader_steps_open_amazons_send, { marked: <strong>{m.e_reader_steps_on_kindle()}</strong> })}</p>
      <OutwardLink href="https://www.amazon.com/sendtokindle">{m.e_reader_steps_send_to_kindle()}</OutwardLink>
    </div>
  );
}
