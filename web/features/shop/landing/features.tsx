import { BookOpen, CloudCheck, FileDown, KeyRound, Quote, Tablet } from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from './section';

const FEATURES = [
  {
    icon: Tablet,
    title: 'Easy on hands and eyes',
    text: 'Large type, large buttons and one question at a time. A double tap counts once, and a long pause never cuts her off.',
  },
  {
    icon: Quote,
    title: 'It sounds like her',
    text: 'The book is made from what she said, and her voice is kept too. She can read every answer, put a name right, or take a story out.',
  },
  {
    icon: BookOpen,
    title: 'A book from the first answer',
    text: 'No waiting for the end. Her book so far is there on the first day, and grows with each story.',
  },
  {
    icon: CloudCheck,
    title: 'Saved as she goes',
    text: 'If the doorbell rings or the internet drops in the middle of a story, her words are there when she comes back.',
  },
  {
    icon: FileDown,
    title: 'A copy for everyone',
    text: 'A typeset PDF to print or send to the grandchildren, and a Word file to edit. Make as many copies as you like.',
  },
  {
    icon: KeyRound,
    title: 'Hers to keep, or to erase',
    text: 'She can download everything she has told, or delete her account, without asking anyone.',
  },
];

export function Features(): ReactNode {
  return (
    <Section id="features" eyebrow="Features" title="For someone who says she is no good with computers">
      <ul className="grid gap-x-10 gap-y-9 sm:grid-cols-2 lg:grid-cols-3">
        {FEATURES.map(({ icon: Icon, title, text }) => (
          <li key={title} className="space-y-2 border-t border-gilt pt-5">
            <Icon size={32} strokeWidth={1.5} className="text-oxblood" />
            <h3 className="text-lead">{title}</h3>
            <p className="text-small text-faded">{text}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
