import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { ANSWERS_FOR_BOOK, STAGE_IDS } from '../../../../schema/stages';
import { siteQuery } from '../../../lib/site';
import { Disclosure } from '../../../ui/disclosure';
import { Section } from './section';

const WRITERS = {
  model:
    'She does. An AI model suggests follow-up questions and edits her answers into chapters, working from what she said. She can read and correct every answer.',
  'built-in':
    'She does. Reminis takes out the ums and false starts, tidies the sentences, and arranges her answers into chapters.',
};

export function Questions(): ReactNode {
  const [open, setOpen] = useState<string | null>(null);
  const site = useQuery(siteQuery).data;
  const answers = {
    'What does she need?': `An email address, and a tablet, phone or computer with internet. ${site?.transcription ? 'She speaks, and Reminis writes it down.' : 'For her words to be written down as she speaks, she needs a browser with dictation, such as Chrome or Safari.'} The questions are in English, and she can answer in another language. Typing is always offered.`,
    'Who writes the book?': WRITERS[site?.writer ?? 'built-in'],
    'How long does it take?': `As long as she likes. There are ${STAGE_IDS.length} stages of life, to visit in any order. The complete autobiography needs ${ANSWERS_FOR_BOOK} answers in each stage she has reached, and she can download her book so far from the first answer on.`,
    'What if she would rather not answer something?':
      'She skips it and gets a different topic. No question assumes that she married, had children or lived any one kind of life.',
    'Is her voice recorded?': `Yes. The recording is kept with her answer, and she can play it, download it with her data, or delete the answer and its sound together. ${site?.transcription ? `The sound is sent to ${site.transcriber} to be written down.` : 'Her browser does the writing down, and may send the sound to its maker to do so. iPads, iPhones and Android devices cannot do both at once, and keep only her words.'}`,
    'Is it only for mothers?': 'Not at all. It is for fathers, grandparents, old friends, and you.',
  };
  return (
    <Section id="questions" eyebrow="Before you buy" title="You may be wondering">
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
