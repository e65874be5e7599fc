import type { ReactNode } from 'react';
import type { Section } from '../../../../schema/sections';

export function Division({ id, title, children }: { id: string; title: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="mt-14 space-y-5 border-t border-rule pt-14 sm:mt-20 sm:pt-20">
      <h3 className="mb-10 text-center text-title">{title}</h3>
      {children}
    </section>
  );
}

/** A part of the front or back of the book. */
export function MatterSection({ part, title, paragraphs, entries }: Section): ReactNode {
  return (
    <Division id={part} title={title}>
      {paragraphs.map((text, index) => (
        <p key={index} dir="auto" className="her-words">
          {text}
        </p>
      ))}
      {entries.length > 0 && (
        <dl className="grid gap-x-6 gap-y-2 sm:grid-cols-[auto_1fr]">
          {entries.map(([label, text], index) => (
            <div key={index} className="contents">
              <dt className="font-semibold text-oxblood">{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </Division>
  );
}
