import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { ReceivedVoice } from '../../../../schema/other-voices';
import { shownQuestion } from '../../../../schema/stored-questions';
import { dayOf } from '../../../lib/figures';
import { ActionButton } from '../../../ui/action-button';
import { Badge } from '../../../ui/badge';
import { Actions } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { Player } from '../../answering/playback/player';
import { OrderWarning } from '../../book/print/order-warning';
import { CarefulButton } from '../careful-button';
import { Rows, Section } from '../section';
import { decideVoice, deleteVoice, receivedQuery, receivedSoundUrl } from './api';

function Standing({ state, hidden }: ReceivedVoice): ReactNode {
  if (state === 'waiting') return <Badge tone="accent">{m.voices_to_accept_waiting_for_you()}</Badge>;
  if (state === 'declined') return <Badge>{m.voices_to_accept_not_in_your()}</Badge>;
  return <Badge tone="success">{hidden ? m.family_accepted() : m.voices_to_accept_in_your_book()}</Badge>;
}

function Received({ voice }: { voice: ReceivedVoice }): ReactNode {
  const { id, name, text, question, seconds, state, hidden, createdAt } = voice;
  const about = `${name}, ${text.slice(0, 40)}`;
  const isAccepted = state === 'accepted';
  const takingOut = {
    title: m.voices_to_accept_take_this_out(),
    confirmLabel: m.voices_to_accept_take_it_out(),
    outcome: (
      <>
        {m.voices_to_accept_its_listening_code()}
        <OrderWarning voiceIds={[id]} />
      </>
    ),
  };
  return (
    <li>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <h3 className="min-w-0 text-lead break-words">{m.voices_to_accept_remembers({ name })}</h3>
        <Standing {...voice} />
      </div>
      <p className="text-small text-faded">
        {question === null
          ? m.voices_to_accept_about_you_for()
          : m.voices_to_accept_to_follow_your({ question: shownQuestion(question) })}{' '}
        · {dayOf(createdAt)}
      </p>
      {seconds > 0 && <Player src={receivedSoundUrl(id)} seconds={seconds} />}
      <p dir="auto" className="break-words whitespace-pre-wrap">
        {text}
      </p>
      {hidden && <p className="font-semibold">{m.voices_to_accept_that_story_is()}</p>}
      <Actions>
        {/* One button for both, so that focus stays on it. */}
        <ActionButton
          look={state === 'waiting' ? 'primary' : 'secondary'}
          about={about}
          act={() => decideVoice(id, isAccepted ? 'declined' : 'accepted')}
          done={isAccepted ? m.voices_to_accept_taken_out_of() : m.family_accepted()}
          ask={isAccepted ? takingOut : undefined}
        >
          {isAccepted ? m.voices_to_accept_take_out_of() : m.voices_to_accept_put_in_my()}
        </ActionButton>
        {state === 'waiting' && (
          <ActionButton about={about} act={() => decideVoice(id, 'declined')} done={m.voices_to_accept_left_out_of()}>
            {m.voices_to_accept_no_thank_you()}
          </ActionButton>
        )}
        {state === 'declined' && (
          <CarefulButton
            label={m.voices_to_accept_delete()}
            about={about}
            title={m.voices_to_accept_delete_this_recollection()}
            keepLabel={m.family_keep_it()}
            confirmLabel={m.family_delete_it()}
            change={() => deleteVoice(id)}
          >
            {m.voices_to_accept_its_words_and({ name })}
          </CarefulButton>
        )}
      </Actions>
    </li>
  );
}

export function VoicesToAccept(): ReactNode {
  const { data: voices, error, refetch } = useQuery(receivedQuery);
  if (!voices && error)
    return <FailureNotice title={m.voices_to_accept_we_could_not()} error={error} onRetry={refetch} />;
  if (!voices?.length) return null;
  return (
    <Section title={m.voices_to_accept_other_voices()} lead={m.voices_to_accept_what_your_family()}>
      <Rows>
        {voices.map((voice) => (
          <Received key={voice.id} voice={voice} />
        ))}
      </Rows>
    </Section>
  );
}
