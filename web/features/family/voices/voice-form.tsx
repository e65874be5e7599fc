import { MessageSquareQuote } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState, useSyncExternalStore } from 'react';
import { flushSync } from 'react-dom';
import { m } from '#messages';
import { MAX_VOICE_LENGTH } from '../../../../schema/other-voices';
import { usePerson } from '../../../lib/session';
import { ActionButton } from '../../../ui/action-button';
import { Actions, Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { toast } from '../../../ui/toast';
import { required, useForm } from '../../../ui/use-form';
import { prepareSound } from '../../answering/sound/capture';
import { type Subject, sendVoice } from './api';
import { VoiceDraft } from './draft';
import { VoiceRecorder } from './voice-recorder';

function OpenForm({ draft, subject, close }: { draft: VoiceDraft; subject: Subject; close: () => void }): ReactNode {
  const state = useSyncExternalStore(draft.subscribe, draft.state);
  const { text, sound, phase, waiting } = state;
  const discard = (): Promise<void> => draft.clear().then(close);
  const top = useRef<HTMLFieldSetElement>(null);
  useEffect(() => {
    // Not the text box, whose keyboard would cover Record It.
    if (!draft.isBegun) top.current?.focus();
    void Promise.all([draft.restore(), prepareSound()]);
    return () => void draft.stop();
  }, [draft]);
  const form = useForm({
    fields: ['text'],
    failureTitle: m.voice_form_we_could_not(),
    check: (values) => [required('text', values.text, m.voice_form_words_of_your())],
    submit: async () => {
      await sendVoice(subject, text, sound ?? new Blob());
      await discard();
      toast({ title: m.voice_form_recollection_sent() });
    },
  });
  const busy = (form.sending && m.sending()) || (waiting > 0 && m.voice_form_writing_down_your());
  return (
    <Form form={form} className="space-y-4 border-t border-rule pt-4">
      <fieldset ref={top} tabIndex={-1} disabled={form.sending} className="min-w-0 outline-none">
        <legend className="font-semibold">{m.voice_form_what_you_remember()}</legend>
        <p className="mb-4 text-small text-faded">{m.voice_form_record_it_or()}</p>
        <VoiceRecorder draft={draft} state={state} />
      </fieldset>
      <TextArea
        {...form.field('text')}
        label={m.voice_form_your_recollection()}
        hint={m.voice_form_check_words_if({ maxVoiceLength: MAX_VOICE_LENGTH })}
        rows={6}
        value={text}
        readOnly={form.sending}
        onChange={(event) => draft.write(event.target.value)}
      />
      {phase === 'idle' && sound && (
        <Actions>
          <Button type="submit" look="primary" busy={busy}>
            {m.voice_form_send_recollection()}
          </Button>
          <ActionButton
            look="quiet"
            disabled={Boolean(busy)}
            act={discard}
            ask={
              text || sound.size > 0
                ? {
                    title: m.voice_form_discard_this_recollection(),
                    outcome: m.voice_form_it_has_not(),
                    confirmLabel: m.voice_form_discard_it(),
                  }
                : undefined
            }
          >
            {m.cancel()}
          </ActionButton>
        </Actions>
      )}
    </Form>
  );
}

/** Opens by itself if an earlier visit left something in it. */
export function VoiceForm({ opener: label, ...subject }: Subject & { opener: string }): ReactNode {
  const { id } = usePerson();
  const [draft] = useState(() => new VoiceDraft(id, subject));
  const [open, setOpen] = useState(draft.isBegun);
  const opener = useRef<HTMLButtonElement>(null);

  function close(): void {
    flushSync(() => setOpen(false));
    opener.current?.focus();
  }

  if (open) return <OpenForm draft={draft} subject={subject} close={close} />;
  return (
    <div>
      <Button ref={opener} size="small" icon={MessageSquareQuote} onPress={() => setOpen(true)}>
        {label}
      </Button>
    </div>
  );
}
