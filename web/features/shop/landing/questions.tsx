import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { ANSWERS_FOR_BOOK, STAGE_IDS } from '../../../../schema/stages';
import { siteQuery } from '../../../lib/site';
import { Disclosure } from '../../../ui/disclosure';
import { Section } from './section';

const WRITERS = {
  model: m.landing_questions_she_does_ai(),
  'built-in': m.landing_questions_she_does_reminis(),
};

export function Questions(): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  const site = useQuery(siteQuery).data;
  const answers = {
    [m.landing_asks_what_does_she_need()]: m.landing_questions_email_address_and({
      dictation: site?.transcription ? m.landing_questions_she_speaks_and() : m.landing_questions_for_her_words(),
    }),
    [m.landing_asks_who_writes_book()]: WRITERS[site?.writer ?? 'built-in'],
    [m.landing_asks_how_long_does_it_take()]: m.landing_questions_as_long_as({
      count: STAGE_IDS.length,
      answersForBook: ANSWERS_FOR_BOOK,
    }),
    [m.landing_asks_what_if_she_would_rather()]: m.landing_questions_she_skips_it(),
    [m.landing_asks_is_her_voice_recorded()]: m.landing_questions_yes_recording_is({
      writingDown: site?.transcriber
        ? m.landing_questions_sound_is_sent({ transcriber: site.transcriber })
        : m.landing_questions_her_browser_does(),
    }),
    [m.landing_asks_is_it_only_for_mothers()]: m.landing_questions_not_at_all(),
  };
  return (
    <Section id="questions" eyebrow={m.landing_questions_before_you_buy()} title={m.landing_questions_you_may_be()}>
      <div className="divide-y divide-rule overflow-hidden rounded-2xl border border-rule bg-page">
        {Object.entries(answers).map(([question, answer]) => (
          <div key={question}>
            <Disclosure
              summary={<span className="flex-1 font-serif font-medium">{question}</span>}
              open={open === question}
              onToggle={() => setOpen(open === question ? null : question)}
            >
              <p className="max-w-[50rem] px-4 pt-1 pb-6 text-faded sm:px-9">{answer}</p>
            </Disclosure>
          </div>
        ))}
      </div>
    </Section>
  );
}
