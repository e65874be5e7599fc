import type { ReactNode } from 'react';
import { m } from '#messages';
import { KEYS, LONGEST_CALL_MINUTES } from '../../../schema/phone';
import { Section } from '../family/section';

const MEANINGS: Record<string, string> = {
  [KEYS.repeat]: m.keys_begin_or_hear(),
  [KEYS.next]: m.keys_go_to_next(),
  [KEYS.finish]: m.keys_finish_for_today(),
  [KEYS.stop]: m.keys_stop_all_calls(),
};

export function Keys(): ReactNode {
  return (
    <Section title={m.keys_keys()} lead={m.keys_call_lasts_up({ longestCallMinutes: LONGEST_CALL_MINUTES })}>
      <dl className="grid gap-3 md:grid-cols-2">
        {Object.entries(MEANINGS).map(([key, meaning]) => (
          <div key={key} className="flex items-center gap-4">
            <dt className="w-[2.2em] flex-none rounded-xl bg-linen py-2 text-center font-bold">{key}</dt>
            <dd className="min-w-0">{meaning}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
