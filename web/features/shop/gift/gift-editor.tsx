import { Printer } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { m } from '#messages';
import {
  type Certificate,
  type GiftWording,
  MAX_GIFT_MESSAGE_LENGTH,
  MAX_GIFT_MESSAGE_LINES,
} from '../../../../schema/billing';
import { Button, MainButton } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { ErrorSummary } from '../../../ui/error-summary';
import { TextArea, TextField } from '../../../ui/field';
import { useForm } from '../../../ui/use-form';
import { saveWording } from './api';
import { CertificateSheet } from './certificate-sheet';
import { DeliveryForm } from './delivery-form';
import { OtherLanguages } from './other-language';

const FIELDS = ['toName', 'fromName', 'message'] as const;

/** Where the buyer words her gift and hands it over. The certificate follows what she types. */
export function GiftEditor({ token, certificate }: { token: string; certificate: Certificate }): ReactNode {
  const [edits, setEdits] = useState<Partial<GiftWording>>({});
  const [saved, setSaved] = useState<typeof edits>();
  const { toName, fromName, message } = { ...certificate, ...edits };
  const wording = { toName, fromName, message };

  async function save(): Promise<void> {
    await saveWording(token, wording);
    setSaved(edits);
    form.discard();
  }

  const form = useForm({
    keepAs: `gift ${token.slice(0, 8)}`,
    fields: FIELDS,
    failureTitle: m.gift_editor_could_not_save(),
    check: () => [],
    submit: save,
  });
  const printing = useForm({
    fields: [],
    failureTitle: m.gift_editor_could_not_prepare(),
    check: () => [],
    submit: () => save().then(() => window.print()),
  });
  const field = (name: keyof GiftWording) => ({
    ...form.field(name),
    value: wording[name],
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      setEdits({ ...edits, [name]: event.target.value }),
  });
  const unsaved = Object.keys(edits).length > 0 && m.gift_editor_not_saved_yet();

  return (
    <div className="grid grid-cols-1 items-start gap-6 lg:grid-cols-2">
      <Card>
        <form {...form.props} className="space-y-5">
          <h2 className="text-heading">{m.gift_editor_make_it_personal()}</h2>
          <ErrorSummary faults={form.faults} />
          {form.kept}
          <TextField
            {...field('toName')}
            label={m.gift_editor_their_name()}
            hint={m.gift_editor_what_you_call()}
            autoComplete="off"
          />
          <TextField {...field('fromName')} label={m.shop_your_name()} autoComplete="name" />
          <TextArea
            {...field('message')}
            label={m.gift_editor_your_message()}
            hint={m.gift_editor_up_to_characters({
              maxGiftMessageLength: MAX_GIFT_MESSAGE_LENGTH,
              maxGiftMessageLines: MAX_GIFT_MESSAGE_LINES,
            })}
            rows={5}
          />
          <div className="flex flex-wrap items-center gap-4">
            <Button type="submit" busy={form.sending && m.saving()}>
              {m.gift_editor_save_message()}
            </Button>
            <p role="status" className="text-small text-faded">
              {saved === edits ? m.gift_editor_message_saved() : unsaved}
            </p>
          </div>
        </form>
      </Card>
      <div className="space-y-4 lg:row-span-2">
        <CertificateSheet code={certificate.code} {...wording} />
        <form {...printing.props} className="space-y-4">
          <ErrorSummary faults={printing.faults} />
          <MainButton type="submit" icon={Printer} busy={printing.sending && m.gift_editor_preparing()}>
            {m.gift_editor_print_certificate()}
          </MainButton>
        </form>
        <OtherLanguages token={token} beforeLeaving={save} />
      </div>
      <Card className="space-y-5">
        <h2 className="text-heading">{m.gift_editor_or_have_us()}</h2>
        <DeliveryForm token={token} delivery={certificate.delivery} beforeSending={save} />
      </Card>
    </div>
  );
}
