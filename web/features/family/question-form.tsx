import { ImagePlus, Send } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { type Circle, type FamilyQuestion, MAX_QUESTION_LENGTH } from '../../../schema/family';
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

const STATES: Record<FamilyQuestion['state'], string> = { waiting: 'Waiting', answered: 'Answered', passed: 'Passed' };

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
        {photo ? 'Remove the Photo' : 'Ask About a Photo'}
      </Button>
      <p aria-live="polite" className="text-small text-faded">
        {photo && `${photo.name} will go with your question.`}
      </p>
      <input ref={picker} type="file" accept="image/*,.heic,.heif" hidden onChange={picked} />
    </Actions>
  );
}

export function QuestionForm({ circle: { authorId, authorName, progress, questions } }: { circle: Circle }): ReactNode {
  const [photo, setPhoto] = useState<File>();
  const stages = progress.filter((stage) => !stage.disabled).map(({ id, name }) => ({ value: id, label: name }));
  const form = useForm({
    keepAs: `question ${authorId}`,
    fields: ['question', 'stageId'],
    failureTitle: 'We could not send your question',
    check: ({ question }) => [required('question', question, 'your question')],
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
          label="Your question"
          hint={`${authorName} will be asked it next, with your name, and is free to pass. Up to ${MAX_QUESTION_LENGTH} characters.`}
          rows={3}
        />
        <Select
          {...form.field('stageId')}
          label="Which time of life is it about?"
          options={[{ value: '', label: 'I am not sure' }, ...stages]}
        />
        <PhotoPicker photo={photo} onPick={setPhoto} />
        <Button type="submit" look="primary" icon={Send} busy={form.sending && 'Sending...'}>
          Send Question
        </Button>
        {form.sent && <Notice tone="success" title="Your question is sent" />}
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
                  label="Withdraw"
                  about={question}
                  title="Withdraw this question?"
                  keepLabel="Leave It"
                  confirmLabel="Withdraw It"
                  change={() => withdrawQuestion(authorId, id)}
                >
                  We will not ask it. If {authorName} has begun an answer, that stays.
                </CarefulButton>
              )}
            </li>
          ))}
        </Rows>
      )}
    </div>
  );
}
