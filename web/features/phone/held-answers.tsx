import { Check, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { m } from '#messages';
import type { PhoneLine } from '../../../schema/phone';
import { ActionButton } from '../../ui/action-button';
import { Actions } from '../../ui/button';
import { Player } from '../answering/playback/player';
import { Rows, Section } from '../family/section';
import { acceptHeld, deleteHeld, heldSound, type Whom } from './api';
import { momentIn, whose } from './wording';

const ASK_TO_DELETE = {
  title: m.held_answers_delete_this_answer(),
  outcome: m.held_answers_its_words_and(),
  keepLabel: m.held_answers_keep_it(),
  confirmLabel: m.held_answers_delete_answer(),
};

export function HeldAnswers({ whom, line: { held, timeZone } }: { whom: Whom; line: PhoneLine }): ReactNode {
  if (held.length === 0) return null;
  return (
    <Section title={m.held_answers_waiting_to_be()} lead={m.held_answers_someone_called_us(whose(whom))}>
      <Rows>
        {held.map(({ id, question, text, seconds, at }) => (
          <li key={id}>
            <div>
              <h3 className="text-lead">{question}</h3>
              <p className="text-small text-faded">{momentIn(timeZone, at)}</p>
            </div>
            {seconds > 0 && <Player src={heldSound(whom, id)} seconds={seconds} />}
            {text ? (
              <p className="max-w-prose font-serif whitespace-pre-line">{text}</p>
            ) : (
              <p className="text-faded">{m.held_answers_this_has_not()}</p>
            )}
            <Actions>
              <ActionButton
                look="primary"
                size="regular"
                icon={Check}
                about={question}
                act={() => acceptHeld(whom, id)}
                done={m.held_answers_answer_accepted()}
                failure={m.held_answers_we_could_not()}
              >
                {m.held_answers_accept()}
              </ActionButton>
              {!whom && (
                <ActionButton
                  look="quiet"
                  icon={Trash2}
                  about={question}
                  act={() => deleteHeld(id)}
                  ask={ASK_TO_DELETE}
                  done={m.held_answers_answer_deleted()}
                  failure={m.held_answers_we_could_not_delete()}
                >
                  {m.held_answers_delete()}
                </ActionButton>
              )}
            </Actions>
          </li>
        ))}
      </Rows>
    </Section>
  );
}
