import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { m } from '#messages';
import { type Answer, OWN_STORY } from '../../../../schema/answers';
import { BROUGHT_STORY } from '../../../../schema/bring';
import { stageName } from '../../../../schema/stage-names';
import { STAGES } from '../../../../schema/stages';
import { shownQuestion } from '../../../../schema/stored-questions';
import { Button } from '../../../ui/button';
import { Dialog } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { Loaded } from '../../../ui/loading';
import { Select } from '../../../ui/select';
import { toast } from '../../../ui/toast';
import { useForm } from '../../../ui/use-form';
import { answersQuery } from '../../answering/responses/api';
import { moveToStory } from './api';

const OPENING = 60;

function nameOf({ questionText, originalTranscript }: Answer): string {
  return [OWN_STORY, BROUGHT_STORY].includes(questionText)
    ? `${originalTranscript.slice(0, OPENING)}…`
    : shownQuestion(questionText);
}

export function StoryChoice({ photoId, onClose }: { photoId: string; onClose: () => void }): ReactNode {
  const form = useForm({
    fields: ['answerId'],
    failureTitle: m.story_choice_we_could_not(),
    check: () => [],
    submit: async ({ answerId }) => {
      await moveToStory(photoId, answerId);
      toast({ title: m.story_choice_photo_is_with() });
    },
  });
  const optionsOf = (answers: Answer[]): { value: string; label: string }[] =>
    STAGES.flatMap(({ id }) =>
      answers
        .filter((one) => one.questionStageId === id)
        .map((one) => ({ value: one.id, label: `${stageName(id)}: ${nameOf(one)}` })),
    );
  return (
    <Dialog title={m.story_choice_which_story_is()} onClose={onClose}>
      <Loaded
        query={useQuery(answersQuery)}
        loading={m.story_choice_finding_your_stories()}
        failure={m.story_choice_we_could_not_find()}
      >
        {(answers) =>
          answers.length === 0 ? (
            <p>{m.story_choice_you_have_no()}</p>
          ) : (
            <Form form={form} className="space-y-5">
              <Select {...form.field('answerId')} label={m.story_choice_story()} options={optionsOf(answers)} />
              <Button type="submit" look="primary" busy={form.sending && m.adding()}>
                {m.story_choice_add_photo()}
              </Button>
            </Form>
          )
        }
      </Loaded>
    </Dialog>
  );
}
