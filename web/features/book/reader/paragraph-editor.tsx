import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { joinParagraphs, keyOf, type Paragraph, type Story, sourcesOf } from '../../../../schema/book';
import { findCuts } from '../../../../schema/cuts';
import { isSignedIn, useBookOwner } from '../../../lib/session';
import { Actions, Button } from '../../../ui/button';
import { FailureNotice } from '../../../ui/failure-notice';
import { TextArea } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { Toggle } from '../../../ui/toggle';
import { setVisibility } from '../../answering/responses/api';
import { OrderWarning } from '../print/order-warning';
import { announce, changes, originsQuery, useChange } from './api';
import { type Reworded, useRewording } from './use-rewording';

/** The paragraphs from which her typing takes words that will then be nowhere in the story. */
function paragraphsCut({ paragraphs }: Story, typed: Reworded[]): Paragraph[] {
  const after = paragraphs.map((one, index) => typed.find(({ paragraph }) => paragraph === index) ?? one);
  const whole = joinParagraphs(after);
  return paragraphs.filter(
    (one, index) =>
      one.kind === 'text' && one !== after[index] && findCuts(one.text, after[index]?.text ?? '', whole).length > 0,
  );
}

interface EditorProps {
  story: Story;
  index: number;
  paragraph: Paragraph;
  onSaved: () => void;
}

export function ParagraphEditor({ story, index, paragraph, onSaved }: EditorProps): ReactNode {
  const { typed, type, forget } = useRewording(story);
  const [keepCode, setKeepCode] = useState(false);
  const [hide, setHide] = useState(false);
  const here = typed.find((one) => one.paragraph === index);
  const elsewhere = typed.filter((one) => one !== here && one.text !== one.was);
  const cut = paragraphsCut(story, typed);
  const origins = useQuery(originsQuery(cut[0] ?? paragraph)).data ?? [];
  // Only she decides who hears her answers.
  const shared = isSignedIn(useBookOwner().id) ? origins.filter(({ sharedWithFamily }) => sharedWithFamily) : [];
  const saving = useChange(onSaved);

  async function save(): Promise<void> {
    // She has been shown how this paragraph reads now.
    const [first, ...more] = [...(here ? [{ ...here, was: paragraph.text }] : []), ...elsewhere];
    if (!first) return;
    const saved = await changes.edit(keyOf(story), { ...first, more, keepCode });
    for (const origin of hide && cut.length > 0 ? shared : []) await setVisibility(origin.answerId, 'book');
    forget();
    announce(m.paragraph_editor_your_change_is(), saved);
  }

  return (
    <>
      {here && here.was !== paragraph.text && (
        <Notice title={m.paragraph_editor_this_paragraph_has()}>
          <p>{m.paragraph_editor_saving_will_put()}</p>
          <p className="her-words">{paragraph.text}</p>
        </Notice>
      )}
      {here ? (
        <TextArea
          key={index}
          autoFocus
          label={m.paragraph_editor_paragraph()}
          hint={m.paragraph_editor_this_changes_only()}
          rows={7}
          value={here.text}
          onChange={(event) => type(index, event.target.value)}
          className="her-words"
        />
      ) : (
        <>
          <p className="her-words">{paragraph.text}</p>
          <Button icon={Pencil} onPress={() => type(index, paragraph.text)}>
            {m.paragraph_editor_edit_this_paragraph()}
          </Button>
        </>
      )}
      {cut.length > 0 && (
        <Notice title={m.paragraph_editor_this_takes_words()}>
          <p>
            {m.paragraph_editor_answer_and_its()}
            {!keepCode && ` ${m.paragraph_editor_so_audiobook_will()}`}
            {story.listenUrl && !keepCode && ` ${m.paragraph_editor_storys_qr_code()}`}{' '}
            <OrderWarning answerIds={sourcesOf(story)} />
          </p>
          {story.listenUrl && (
            <Toggle
              label={m.paragraph_editor_let_its_qr()}
              checked={keepCode}
              onChange={() => setKeepCode(!keepCode)}
            />
          )}
          {shared.length > 0 && (
            <Toggle label={m.paragraph_editor_also_hide_answer()} checked={hide} onChange={() => setHide(!hide)} />
          )}
        </Notice>
      )}
      {elsewhere.length > 0 && (
        <p className="text-small text-faded">{m.paragraph_editor_save_also_keeps({ count: elsewhere.length })}</p>
      )}
      {saving.isError && <FailureNotice title={m.paragraph_editor_your_change_is_not()} error={saving.error} />}
      {(here || elsewhere.length > 0) && (
        <Actions>
          <Button look="primary" busy={saving.isPending && m.saving()} onPress={() => saving.mutate(save)}>
            {m.save()}
          </Button>
          {here && <Button onPress={() => type(index, null)}>{m.paragraph_editor_discard_changes()}</Button>}
        </Actions>
      )}
    </>
  );
}
