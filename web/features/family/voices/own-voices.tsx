import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { GivenVoice, VoiceState } from '../../../../schema/other-voices';
import { dayOf } from '../../../lib/figures';
import { Badge } from '../../../ui/badge';
import { Loaded } from '../../../ui/loading';
import { Player } from '../../answering/playback/player';
import { CarefulButton } from '../careful-button';
import { Rows, Section } from '../section';
import { givenQuery, givenSoundUrl, withdrawVoice } from './api';
import { VoiceForm } from './voice-form';

const STATES: Record<VoiceState, string> = {
  waiting: m.family_waiting(),
  accepted: m.family_accepted(),
  declined: m.own_voices_not_used(),
};

function Given({ voices }: { voices: GivenVoice[] }): ReactNode {
  if (voices.length === 0) return null;
  return (
    <Rows>
      {voices.map(({ id, text, answerId, authorName, seconds, state, createdAt }) => (
        <li key={id}>
          <p className="flex flex-wrap items-center gap-x-3 gap-y-1 text-fine text-faded">
            <Badge tone={state === 'accepted' ? 'success' : 'plain'}>{STATES[state]}</Badge>
            {answerId ? m.own_voices_on_one_of({ authorName }) : m.own_voices_about({ authorName })} ·{' '}
            {dayOf(createdAt)}
          </p>
          {seconds > 0 && <Player src={givenSoundUrl(id)} seconds={seconds} />}
          <p dir="auto" className="break-words whitespace-pre-wrap">
            {text}
          </p>
          <CarefulButton
            label={m.family_withdraw()}
            about={text.slice(0, 40)}
            title={m.own_voices_withdraw_this_recollection()}
            keepLabel={m.family_keep_it()}
            confirmLabel={m.family_withdraw_it()}
            change={() => withdrawVoice(id)}
          >
            {m.own_voices_its_words_and()}
          </CarefulButton>
        </li>
      ))}
    </Rows>
  );
}

export function OwnVoices({ authorId, authorName }: { authorId: string; authorName: string }): ReactNode {
  return (
    <Section title={m.own_voices_your_recollections()} lead={m.own_voices_tell_what_you({ authorName })}>
      <VoiceForm authorId={authorId} opener={m.own_voices_add_recollection()} />
      <Loaded query={useQuery(givenQuery)} loading={m.own_voices_finding_yours()} failure={m.own_voices_we_could_not()}>
        {(voices) => <Given voices={voices.filter((voice) => voice.authorId === authorId)} />}
      </Loaded>
    </Section>
  );
}

/** Those given to authors whose circles they are no longer in, so that they can still withdraw them. */
export function VoicesLeftBehind({ circles }: { circles: { authorId: string }[] }): ReactNode {
  const { data = [] } = useQuery(givenQuery);
  const voices = data.filter((voice) => !circles.some(({ authorId }) => authorId === voice.authorId));
  if (voices.length === 0) return null;
  return (
    <Section title={m.own_voices_your_recollections()} lead={m.own_voices_you_are_no()}>
      <Given voices={voices} />
    </Section>
  );
}
