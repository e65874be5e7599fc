import type { ReactNode } from 'react';
import { hasBookWords, labelOf } from '../../../schema/book-words/words';
import type { Translation } from '../../../schema/translations';

/** Under its label and beside a rule, so that it cannot pass for her own words. */
export function TranslationText({ translation }: { translation: Translation }): ReactNode {
  const { language, title, paragraphs } = translation;
  return (
    <figure lang={language} className="space-y-4 border-l-2 border-edge pl-4">
      <figcaption lang={hasBookWords(language) ? language : 'en'} className="eyebrow break-words">
        {labelOf(translation)}
      </figcaption>
      {title && (
        <p dir="auto" className="font-serif text-[1.1em] leading-snug break-words italic">
          {title}
        </p>
      )}
      {paragraphs.map((paragraph, index) => (
        <p
          key={index}
          dir="auto"
          lang={paragraph.language}
          className={`her-words ${paragraph.kind === 'lead-in' ? 'font-semibold text-faded' : ''}`}
        >
          {paragraph.text}
        </p>
      ))}
    </figure>
  );
}
