import { useMutation, useQuery } from '@tanstack/react-query';
import { RotateCcw, RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { Framing, Photo, PhotoLayout } from '../../../../schema/book';
import { MOST_TRIMMED, UNFRAMED } from '../../../../schema/photos';
import { read } from '../../../lib/api';
import { Actions, Button } from '../../../ui/button';
import { Choices } from '../../../ui/choices';
import { Dialog } from '../../../ui/dialog';
import { FailureNotice } from '../../../ui/failure-notice';
import { Loaded } from '../../../ui/loading';
import { changePhoto, photoUrl, reframePhoto } from './api';
import { draw, framedCopies, open } from './copies';

const PREVIEW_PIXELS = 700;
const EDGES = ['left', 'right', 'top', 'bottom'] as const;
const LAYOUTS: { value: PhotoLayout; label: string }[] = [
  { value: 'small', label: m.framing_dialog_small() },
  { value: 'wide', label: m.framing_dialog_as_wide_as() },
  { value: 'page', label: m.framing_dialog_full_page() },
];

/** A quarter turn to the right. What is trimmed turns with the picture. */
function turned({ turns, left, right, top, bottom }: Framing): Framing {
  return { turns: (turns + 1) % 4, left: bottom, right: top, top: left, bottom: right };
}

/** It crops with sliders, which an unsteady hand and a keyboard can both work. */
export function FramingDialog({ photo, onClose }: { photo: Photo; onClose: () => void }): ReactNode {
  const saved = photo.framing ?? UNFRAMED;
  const [framing, setFraming] = useState(saved);
  const [layout, setLayout] = useState(photo.layout ?? 'wide');
  const original = useQuery({
    queryKey: ['original-photo', photo.id],
    queryFn: async () => open(await read(fetch(photoUrl(photo.id, 'original')), (reply) => reply.blob())),
    gcTime: 0,
  });
  const saving = useMutation({
    async mutationFn(image: HTMLImageElement) {
      if (framing !== saved) await reframePhoto(photo.id, await framedCopies(image, framing), framing);
      await changePhoto(photo.id, { layout });
    },
    onSuccess: onClose,
  });
  return (
    <Dialog title={m.framing_dialog_turn_crop_or()} onClose={onClose}>
      <Loaded query={original} loading={m.framing_dialog_opening_photo()} failure={m.framing_dialog_we_could_not()}>
        {(image) => (
          <div className="space-y-4">
            <canvas
              ref={(canvas) => void (canvas && draw(image, framing, PREVIEW_PIXELS, canvas))}
              role="img"
              aria-label={m.framing_dialog_photo_as_it()}
              className="h-[30dvh] w-full rounded-lg bg-linen object-contain"
            />
            <div className="grid grid-cols-2 gap-x-5 gap-y-2">
              <Button size="small" icon={RotateCcw} onPress={() => setFraming(turned(turned(turned(framing))))}>
                {m.framing_dialog_turn_left()}
              </Button>
              <Button size="small" icon={RotateCw} onPress={() => setFraming(turned(framing))}>
                {m.framing_dialog_turn_right()}
              </Button>
              {EDGES.map((edge) => (
                <label key={edge} className="text-small font-semibold">
                  {m.framing_dialog_trim({ edge })}
                  <input
                    type="range"
                    max={MOST_TRIMMED}
                    value={framing[edge]}
                    onChange={({ target }) => setFraming({ ...framing, [edge]: target.valueAsNumber })}
                    className="block h-12 w-full accent-oxblood"
                  />
                </label>
              ))}
            </div>
            <Choices legend={m.framing_dialog_its_size_in()} options={LAYOUTS} value={layout} onChange={setLayout} />
            {saving.isError && <FailureNotice title={m.framing_dialog_photo_is_not()} error={saving.error} />}
            <Actions>
              <Button look="primary" busy={saving.isPending && m.saving()} onPress={() => saving.mutate(image)}>
                {m.framing_dialog_save_photo()}
              </Button>
              <Button disabled={framing === UNFRAMED} onPress={() => setFraming(UNFRAMED)}>
                {m.framing_dialog_back_to_original()}
              </Button>
            </Actions>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
