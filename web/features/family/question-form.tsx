import { ImagePlus, Send } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { m } from '#messages';
import { type Circle, type FamilyQuestion, MAX_QUESTION_LENGTH } from '../../../schema/family';
import { stageName } from '../../../schema/stage-names';
import { Badge } from '../../ui/badge';
import { Actions, Button } from '../../ui/button';
import { TextArea } from '../../ui/field';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Select } from '../../ui/select';
import { required, useForm } from '../../ui/use-form';
import { CarefulButton } from './careful-button';
import { sendQuestion, withdrawQuestion } from './circle-api';
import { Rows } from './section';

const STATES: Record<FamilyQuestion['state'], string> = {
  waiting: m.family_waiting(),
  answered: m.question_form_answered(),
  passed: m.question_form_passed(),
};

function PhotoPicker({ photo, onPick }: { photo?: File; onPick: (photo?: File) => void }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  function picked({ target }: ChangeEvent<HTMLInputElement>): void {
    onPick(target.files?.[0]);
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
  }

  return (
    <Actions>
      <Button size="small" icon={ImagePlus} onPress={() => (photo ? onPick() : picker.current?.click())}>
        {photo ? m.question_form_remove_photo() : m.question_form_ask_about_photo()}
      </Button>
      <p aria-live="polite" className="text-small text-faded">
        {photo && m.question_form_will_go_with({ name: photo.name })}
      </p>
      <input ref={picker} type="file" accept="image/*,.heic,.heif" hidden onChange={picked} />
    </Actions>
  );
}

export function QuestionForm({ circle: { authorId, authorName, progress, questions } }: { circle: Circle }): ReactNode {
  const [photo, setPhoto] = useState<File>();
  const stages = progress.filter((stage) => !stage.disabled).map(({ id }) => ({ value: id, label: stageName(id) }));
  const form = useForm({
    keepAs: `question ${authorId}`,
    fields: ['question', 'stageId'],
    failureTitle: m.question_form_we_could_not(),
    check: ({ question }) => [required('question', question, m.question_form_your_question())],
    submit: async ({ question, stageId }, element) => {
      await sendQuestion(authorId, question, stageId, photo);
      element.reset();
      setPhoto(undefined);
    },
  });
  return (
    <div className="space-y-6">
      <Form form={form} className="max-w-2xl space-y-5">
        <TextArea
          {...form.field('question')}
          label={m.question_form_your_question_2()}
          hint={m.question_form_will_be_asked({ authorName, maxQuestionLength: MAX_QUESTION_LENGTH })}
          rows={3}
        />
        <Select
          {...form.field('stageId')}
          label={m.question_form_which_time_of()}
          options={[{ value: '', label: m.question_form_i_am_not() }, ...stages]}
        />
        <PhotoPicker photo={photo} onPick={setPhoto} />
        <Button type="submit" look="primary" icon={Send} busy={form.sending && m.sending()}>
          {m.question_form_send_question()}
        </Button>
        {form.sent && <Notice tone="success" title={m.question_form_your_question_is()} />}
      </Form>
      {questions.length > 0 && (
        <Rows>
          {questions.map(({ id, question, state }) => (
            <li key={id}>
              <p>
                {question} <Badge tone={state === 'answered' ? 'success' : 'plain'}>{STATES[state]}</Badge>
              </p>
              {state === 'waiting' && (
                <CarefulButton
                  label={m.family_withdraw()}
                  about={question}
                  title={m.question_form_withdraw_this_question()}
                  keepLabel={m.question_form_leave_it()}
                  confirmLabel={m.family_withdraw_it()}
                  change={() => withdrawQuestion(authorId, id)}
                >
                  {m.question_form_we_will_not({ authorName })}
                </CarefulButton>
              )}
            </li>
          ))}
        </Rows>
      )}
    </div>
  );
}
