import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Answer } from '../../../../schema/answers';
import type { Recording } from '../../../../schema/voice';
import { failedWith } from '../../../lib/api-error';
import { refreshStory } from '../../../lib/query-client';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { toast } from '../../../ui/toast';
import { recordingUrl } from '../../answering/playback/api';
import { Player } from '../../answering/playback/player';
import { editAnswer, showAnswer } from '../../answering/responses/api';
import { sentencesOf, textOf } from './sentences';

interface StrikeProps {
  answer: Answer;
  recording: Recording;
}

function Sentences({ answer, recording, onSaved }: StrikeProps & { onSaved: () => void }): ReactNode {
  const [sentences, setSentences] = useState(() =>
    sentencesOf(answer.originalTranscript, recording.transcript).map((one, id) => ({ ...one, id })),
  );
  const text = textOf(sentences);
  const save = useMutation({
    mutationFn: () => editAnswer(answer.id, text, answer.revision),
    onSuccess: (saved) => {
      onSaved();
      toast({ title: m.strike_out_your_story_is() });
      return showAnswer(saved);
    },
    onError: (error) => failedWith(error, 'edit_conflict') && refreshStory(),
  });
  const toggle = (id: number): void =>
    setSentences(sentences.map((one) => (one.id === id ? { ...one, struck: !one.struck } : one)));
  return (
    <div className="space-y-4">
      <p>{m.strike_out_check_whatever_someone()}</p>
      <Player src={recordingUrl(recording)} seconds={recording.seconds} />
      <div lang={answer.language} className="space-y-2">
        {sentences.map(({ id, text: sentence, struck }) => (
          <label
            key={id}
            className="flex min-h-14 cursor-pointer items-center gap-4 rounded-xl border-2 border-rule px-4 py-2.5 font-serif hover:border-edge has-checked:bg-linen has-checked:text-faded has-checked:line-through"
          >
            <input
              type="checkbox"
              className="size-6 flex-none accent-oxblood"
              checked={struck}
              onChange={() => toggle(id)}
            />
            {sentence}
          </label>
        ))}
      </div>
      {save.isError && <FailureNotice title={m.could_not_save()} error={save.error} />}
      {text === '' && <p role="alert">{m.strike_out_that_would_leave()}</p>}
      <Button look="primary" disabled={text === ''} busy={save.isPending && m.saving()} onPress={() => save.mutate()}>
        {m.strike_out_save_my_story()}
      </Button>
    </div>
  );
}

/** For an interviewer's questions, in a recording that was brought in. */
export function StrikeOut(props: StrikeProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="small" aria-haspopup="dialog" onPress={() => setOpen(true)}>
        {m.strike_out_strike_out_someone()}
      </Button>
      {open && (
        <Dialog title={m.strike_out_whose_words_are()} wide onClose={() => setOpen(false)}>
          <Sentences key={props.answer.revision} {...props} onSaved={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}
