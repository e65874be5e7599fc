import type { ReactNode } from 'react';

interface SectionProps {
  id: string;
  eyebrow: string;
  title: string;
  lead?: string;
  className?: string;
  children: ReactNode;
}

export function Section({ id, eyebrow, title, lead, className = '', children }: SectionProps): ReactNode {
  return (
    <section id={id} className={`py-12 sm:py-20 ${className}`}>
      <div className="gutter max-w-6xl">
        <div className="mb-8 max-w-[46rem] space-y-3 sm:mb-12">
          <p className="eyebrow">{eyebrow}</p>
          <h2 className="text-title tracking-tight">{title}</h2>
          {lead && <p className="text-faded">{lead}</p>}
        </div>
        {children}
      </div>
    </section>
  );
}
