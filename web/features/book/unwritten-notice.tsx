import type { ReactNode } from 'react';
import { m } from '#messages';
import { listIn } from '../../../schema/locales';
import { Notice } from '../../ui/notice';

/** The writer could not be reached for some chapters. `children` are the ways on. */
export function UnwrittenNotice({ chapters, children }: { chapters: string[]; children: ReactNode }): ReactNode {
  return (
    <Notice tone="problem" title={m.unwritten_notice_writer_could_not({ count: chapters.length })}>
      <p>
        {m.unwritten_notice_nothing_is_lost({
          titles: listIn(chapters.map((title) => m.unwritten_notice_quoted({ title }))),
          count: chapters.length,
        })}
      </p>
      {children}
    </Notice>
  );
}
