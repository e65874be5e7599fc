import { BookOpen, CloudCheck, FileDown, KeyRound, Quote, Tablet } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { Section } from './section';

const FEATURES = [
  {
    icon: Tablet,
    title: m.features_easy_on_hands(),
    text: m.features_large_type_large(),
  },
  {
    icon: Quote,
    title: m.features_it_sounds_like(),
    text: m.features_book_is_made(),
  },
  {
    icon: BookOpen,
    title: m.features_book_from_first(),
    text: m.features_no_waiting_for(),
  },
  {
    icon: CloudCheck,
    title: m.features_saved_as_she(),
    text: m.features_if_doorbell_rings(),
  },
  {
    icon: FileDown,
    title: m.features_copy_for_everyone(),
    text: m.features_typeset_pdf_to(),
  },
  {
    icon: KeyRound,
    title: m.features_hers_to_keep(),
    text: m.features_she_can_download(),
  },
];

export function Features(): ReactNode {
  return (
    <Section id="features" eyebrow={m.features_features()} title={m.features_for_someone_who()}>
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
