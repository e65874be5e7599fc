import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';

const LIST = new Intl.ListFormat('en-US');

/** The writer could not be reached for some chapters. `children` are the ways on. */
export function UnwrittenNotice({ chapters, children }: { chapters: string[]; children: ReactNode }): ReactNode {
  return (
    <Notice
      tone="problem"
      title={`The writer could not do ${chapters.length === 1 ? 'one chapter' : `${chapters.length} chapters`}`}
    >
      <p>
        Nothing is lost. {LIST.format(chapters.map((title) => `“${title}”`))} {chapters.length === 1 ? 'is' : 'are'} in
        the book as told, tidied but not yet in the chosen tone.
      </p>
      {children}
    </Notice>
  );
}
