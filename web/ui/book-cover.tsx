import type { ReactNode } from 'react';
import { DEFAULT_TITLE } from '../../schema/book';
import { Ornament } from './ornament';

interface CoverProps {
  title?: string;
  name: string;
  className?: string;
}

/** A picture of her book. It says nothing that the page does not, so screen readers pass over it. */
export function BookCover({ title = DEFAULT_TITLE, name, className = '' }: CoverProps): ReactNode {
  return (
    <div aria-hidden="true" className={`@container ${className}`}>
      <div className="book-cloth aspect-[2/2.85] rounded-l-sm rounded-r-lg p-[7cqw] pl-[13cqw] font-serif text-foil">
        <div className="flex h-full flex-col items-center justify-center gap-[7cqw] border-4 border-double border-gilt p-[5cqw] text-center">
          <span
            className={`line-clamp-5 max-w-full leading-[1.1] text-balance break-words ${title.length > 24 ? 'text-[8.5cqw]' : 'text-[13cqw]'}`}
          >
            {title}
          </span>
          <Ornament className="w-[42cqw]" />
          <span className="line-clamp-3 text-[7cqw] leading-tight italic">{name}</span>
        </div>
      </div>
    </div>
  );
}
