import { type ReactNode, useEffect, useRef } from 'react';

const WIDTHS = { narrow: 'max-w-[40rem]', regular: 'max-w-[60rem]', wide: 'max-w-6xl' };

interface HeadingProps {
  /** Names the browser's tab. */
  title: string;
  className?: string;
  children?: ReactNode;
}

/** A new screen starts at its top with focus on its heading, as a newly loaded page would. */
export function PageHeading({ title, className = 'text-title', children }: HeadingProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === 'Reminis' ? title : `${title} · Reminis`;
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <h1 ref={heading} tabIndex={-1} className={`tracking-tight ${className}`}>
      {children ?? title}
    </h1>
  );
}

interface PageProps {
  title: string;
  /** When the heading says more than the title. */
  heading?: string;
  eyebrow?: string;
  lead?: ReactNode;
  width?: keyof typeof WIDTHS;
  children?: ReactNode;
}

export function Page({ title, heading, eyebrow, lead, width = 'regular', children }: PageProps): ReactNode {
  return (
    <div className={`gutter space-y-6 py-7 sm:space-y-8 sm:py-12 ${WIDTHS[width]}`}>
      <div className="space-y-2">
        {eyebrow && <p className="eyebrow">{eyebrow}</p>}
        <PageHeading title={title}>{heading}</PageHeading>
        {lead && <p className="max-w-prose text-faded">{lead}</p>}
      </div>
      {children}
    </div>
  );
}
