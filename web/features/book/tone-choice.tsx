import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { TONES, type Tone } from '../../../schema/book';
import { siteQuery } from '../../lib/site';
import { Choices } from '../../ui/choices';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';

const WORDING: Record<Tone, { label: string; hint: string }> = {
  raw_authentic: { label: m.tone_choice_raw_authentic(), hint: m.tone_choice_just_as_you() },
  classic_polished: { label: m.tone_choice_classic_polished(), hint: m.tone_choice_clear_and_graceful() },
  storytelling_engaging: { label: m.tone_choice_storytelling_engaging(), hint: m.tone_choice_scenes_that_keep() },
  light_conversational: { label: m.tone_choice_light_conversational(), hint: m.tone_choice_like_talk_at() },
  reflective_inspirational: { label: m.tone_choice_reflective_inspirational(), hint: m.tone_choice_dwells_on_what() },
};

export function ToneChoice({ tone, onChange }: { tone: Tone; onChange: (tone: Tone) => void }): ReactNode {
  const site = useQuery(siteQuery);
  return (
    <>
      {site.isError && <FailureNotice title={m.tone_choice_we_could_not()} error={site.error} onRetry={site.refetch} />}
      {site.data?.writer === 'built-in' && (
        <Notice title={m.tone_choice_your_book_keeps()}>
          <p>{m.tone_choice_they_are_tidied()}</p>
        </Notice>
      )}
      <Choices
        legend={m.tone_choice_writing_tone()}
        options={TONES.map((value) => ({ value, ...WORDING[value] }))}
        value={tone}
        onChange={onChange}
      />
    </>
  );
}
