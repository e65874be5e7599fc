import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { TONES, type Tone } from '../../../schema/book';
import { siteQuery } from '../../lib/site';
import { Choices } from '../../ui/choices';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';

const WORDING: Record<Tone, { label: string; hint: string }> = {
  raw_authentic: { label: 'Raw & Authentic', hint: 'Just as you said it.' },
  classic_polished: { label: 'Classic & Polished', hint: 'Clear and graceful, like a traditional memoir.' },
  storytelling_engaging: { label: 'Storytelling & Engaging', hint: 'Scenes that keep the pages turning.' },
  light_conversational: { label: 'Light & Conversational', hint: 'Like a talk at the kitchen table.' },
  reflective_inspirational: { label: 'Reflective & Inspirational', hint: 'Dwells on what it all meant to you.' },
};

export function ToneChoice({ tone, onChange }: { tone: Tone; onChange: (tone: Tone) => void }): ReactNode {
  const site = useQuery(siteQuery);
  return (
    <>
      {site.isError && (
        <FailureNotice
          title="We could not check whether tones are available"
          error={site.error}
          onRetry={site.refetch}
        />
      )}
      {site.data?.writer === 'built-in' && (
        <Notice title="Your book keeps your own words">
          <p>
            They are tidied and arranged into chapters, not rewritten. Tones need an AI model, which is not set up here,
            so your choice is remembered but will not change the book.
          </p>
        </Notice>
      )}
      <Choices
        legend="Writing tone"
        options={TONES.map((value) => ({ value, ...WORDING[value] }))}
        value={tone}
        onChange={onChange}
      />
    </>
  );
}
