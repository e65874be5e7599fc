import { ClipboardPaste, FolderOpen } from 'lucide-react';
import { type ChangeEvent, type DragEvent, type ReactNode, useRef, useState } from 'react';
import { m } from '#messages';
import { Actions, Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { TextArea } from '../../ui/field';
import { Form } from '../../ui/form';
import { required, useForm } from '../../ui/use-form';

const KINDS = {
  [m.picker_writing()]: m.picker_word_pdf_opendocument(),
  [m.picker_recordings()]: m.picker_tape_made_into(),
  [m.picker_photos()]: m.picker_from_phone_camera(),
};

function PasteForm({ authorId, onPasted }: { authorId: string; onPasted: (file: File) => void }): ReactNode {
  const form = useForm({
    keepAs: `pasted ${authorId}`,
    fields: ['text'],
    failureTitle: m.picker_we_could_not(),
    check: ({ text }) => [required('text', text, m.picker_writing_that_you())],
    submit: async ({ text }) => onPasted(new File([text], m.picker_pasted_text_txt(), { type: 'text/plain' })),
  });
  return (
    <Form form={form} className="space-y-4">
      <TextArea {...form.field('text')} autoFocus label={m.picker_paste_writing_here()} rows={8} />
      <Button type="submit" look="primary">
        {m.picker_use_this_text()}
      </Button>
    </Form>
  );
}

export function Picker({ authorId, onPick }: { authorId: string; onPick: (files: File[]) => void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const pasteButton = useRef<HTMLButtonElement>(null);
  const [pasting, setPasting] = useState(false);

  function picked({ target }: ChangeEvent<HTMLInputElement>): void {
    onPick([...(target.files ?? [])]);
    // Otherwise choosing the same file again would not count as a change.
    target.value = '';
  }

  function dropped(event: DragEvent): void {
    if (event.dataTransfer.files.length === 0) return;
    event.preventDefault();
    onPick([...event.dataTransfer.files]);
  }

  function pasted(file: File): void {
    onPick([file]);
    setPasting(false);
    pasteButton.current?.focus();
  }

  return (
    <Card className="space-y-5" onDragOver={(event) => event.preventDefault()} onDrop={dropped}>
      <ul className="grid gap-x-8 gap-y-3 sm:grid-cols-3">
        {Object.entries(KINDS).map(([kind, detail]) => (
          <li key={kind}>
            <strong className="block">{kind}</strong> <span className="text-small text-faded">{detail}</span>
          </li>
        ))}
      </ul>
      <Actions>
        <Button look="primary" size="large" icon={FolderOpen} onPress={() => input.current?.click()}>
          {m.picker_choose_files()}
        </Button>
        <Button ref={pasteButton} icon={ClipboardPaste} aria-expanded={pasting} onPress={() => setPasting(!pasting)}>
          {m.picker_paste_text()}
        </Button>
      </Actions>
      {/* No `accept`: a file that is grayed out gives her no reason, and a refusal does. */}
      <input ref={input} type="file" multiple hidden aria-label={m.picker_files_to_bring()} onChange={picked} />
      {pasting && <PasteForm authorId={authorId} onPasted={pasted} />}
    </Card>
  );
}
