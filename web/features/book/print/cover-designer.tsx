import { type ReactNode, useEffect, useState } from 'react';
import { m } from '#messages';
import { type Book, COVER_DESIGNS, type CoverDesign, MAX_TITLE_LENGTH, type Photo } from '../../../../schema/book';
import { useBookOwner } from '../../../lib/session';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/card';
import { Choices } from '../../../ui/choices';
import { TextField } from '../../../ui/field';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { required, useForm } from '../../../ui/use-form';
import { photoUrl } from '../../answering/photos/api';
import { saveCover } from './api';
import { CoverPreview } from './cover-preview';

const DESIGNS: Record<CoverDesign, { label: string; hint: string }> = {
  heirloom: { label: m.cover_designer_heirloom(), hint: m.cover_designer_deep_red_with() },
  linen: { label: m.cover_designer_linen(), hint: m.cover_designer_pale_and_plain() },
  evening: { label: m.cover_designer_evening(), hint: m.cover_designer_midnight_blue_and() },
  garden: { label: m.cover_designer_garden(), hint: m.cover_designer_green_with_border() },
};

interface PhotoChoiceProps {
  photos: Photo[];
  chosen: Photo | null;
  onChoose: (photo: Photo | null) => void;
}

function PhotoChoice({ photos, chosen, onChoose }: PhotoChoiceProps): ReactNode {
  if (photos.length === 0) {
    return <p className="text-small text-faded">{m.cover_designer_once_story_has()}</p>;
  }
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-semibold">{m.cover_designer_photo()}</legend>
      <div className="grid max-h-[26rem] grid-cols-2 gap-2 overflow-y-auto p-1 sm:grid-cols-3">
        {[null, ...photos].map((photo, index) => (
          <label
            key={photo?.id ?? 'none'}
            className="flex min-h-32 cursor-pointer flex-col items-center justify-center gap-2 rounded-xl border-2 border-rule p-2 text-small has-checked:border-oxblood has-checked:bg-oxblood-wash"
          >
            {photo ? (
              <img
                src={photoUrl(photo.id, 'small')}
                alt={photo.caption || m.cover_designer_photo_2({ index })}
                loading="lazy"
                className="h-24 w-full object-contain"
              />
            ) : (
              m.cover_designer_no_photo()
            )}
            <input
              type="radio"
              name="photo"
              value={photo?.id ?? ''}
              checked={photo?.id === chosen?.id}
              onChange={() => onChoose(photo)}
              className="size-6 accent-oxblood"
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CoverDraft {
  title: string;
  design: CoverDesign;
  photo: Photo | null;
}

function savedCover({ title, cover }: Book): CoverDraft {
  return { title, design: cover?.design ?? COVER_DESIGNS[0], photo: cover?.photo ?? null };
}

/** `onUnsaved` says whether the cover on the screen differs from the one in the proof. */
export function CoverDesigner({ book, onUnsaved }: { book: Book; onUnsaved: (unsaved: boolean) => void }): ReactNode {
  const [draft, setDraft] = useState<Partial<CoverDraft> | null>(null);
  const { title, design, photo } = { ...savedCover(book), ...draft };
  function change(changes: Partial<CoverDraft> | null): void {
    setDraft(changes && { ...draft, ...changes });
  }
  const saved = savedCover(book);
  const unsaved = title !== saved.title || design !== saved.design || photo?.id !== saved.photo?.id;
  useEffect(() => onUnsaved(unsaved), [onUnsaved, unsaved]);
  // Only what she has changed here, so that a title given elsewhere meanwhile stands.
  const cover = { design: draft?.design, photoId: draft?.photo === null ? null : draft?.photo?.id };
  const form = useForm({
    keepAs: `cover ${useBookOwner().id}`,
    fields: ['title'],
    check: () => [required('title', title, m.cover_designer_title())],
    submit: () => saveCover({ title: draft?.title, cover }).then(() => change(null)),
    failureTitle: m.cover_designer_cover_not_saved(),
  });
  const photos = book.chapters.flatMap(({ stories }) => stories.flatMap((story) => story.photos ?? []));
  return (
    <Card className="space-y-5">
      <h2 className="text-heading">{m.cover_designer_1_choose_cover()}</h2>
      <div className="grid items-start gap-8 md:grid-cols-[2fr_3fr]">
        <div className="mx-auto w-full max-w-xs md:sticky md:top-28">
          <CoverPreview title={title} authorName={book.authorName} cover={{ design, photo }} />
        </div>
        <Form form={form} className="min-w-0 space-y-5">
          <TextField
            label={m.cover_designer_title_2()}
            {...form.field('title')}
            value={title}
            maxLength={MAX_TITLE_LENGTH}
            onChange={(event) => change({ title: event.target.value })}
          />
          <Choices
            legend={m.cover_designer_design()}
            name="design"
            options={COVER_DESIGNS.map((value) => ({ value, ...DESIGNS[value] }))}
            value={design}
            onChange={(value) => change({ design: value })}
          />
          <PhotoChoice photos={photos} chosen={photo} onChoose={(chosen) => change({ photo: chosen })} />
          <Button type="submit" look={unsaved ? 'primary' : 'secondary'} busy={form.sending && m.saving()}>
            {m.cover_designer_save_cover()}
          </Button>
          {form.sent && !unsaved && <Notice tone="success">{m.cover_designer_cover_is_saved()}</Notice>}
        </Form>
      </div>
    </Card>
  );
}
