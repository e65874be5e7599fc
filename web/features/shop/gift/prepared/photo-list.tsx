import { useMutation } from '@tanstack/react-query';
import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { m } from '#messages';
import { MOST_PREPARED, ofKind } from '../../../../../schema/prepared';
import { ActionButton } from '../../../../ui/action-button';
import { Button } from '../../../../ui/button';
import { Card } from '../../../../ui/card';
import { FailureNotice } from '../../../../ui/failure-notice';
import { Notice } from '../../../../ui/notice';
import { makeCopies } from '../../../answering/photos/copies';
import { addPhoto, giversPhoto, removeItem } from './api';
import type { ListProps } from './lists';

export function PhotoList({ token, items }: ListProps): ReactNode {
  const photos = ofKind(items, 'photo');
  const picker = useRef<HTMLInputElement>(null);
  const [progress, setProgress] = useState('');
  const [surplus, setSurplus] = useState(0);
  // One at a time, as a tablet has the memory for. One that fails does not stop the rest.
  const adding = useMutation({
    mutationFn: async (files: File[]) => {
      const failures: { file: File; error: unknown }[] = [];
      for (const [index, file] of files.entries()) {
        setProgress(m.photo_list_adding_of({ index: index + 1, count: files.length }));
        await makeCopies(file)
          .then((copies) => addPhoto(token, copies))
          .catch((error: unknown) => failures.push({ file, error }));
      }
      return failures;
    },
  });

  function picked({ target }: ChangeEvent<HTMLInputElement>): void {
    const files = [...(target.files ?? [])];
    const room = MOST_PREPARED.photo - photos.length;
    target.value = '';
    setSurplus(Math.max(0, files.length - room));
    adding.mutate(files.slice(0, room));
  }

  return (
    <Card className="space-y-5">
      <h2 className="text-heading">{m.shop_photos()}</h2>
      <p className="text-faded">{m.photo_list_old_pictures_bring({ most: MOST_PREPARED.photo })}</p>
      {photos.length > 0 && (
        <ul className="grid grid-cols-[repeat(auto-fill,minmax(min(7rem,100%),1fr))] gap-3">
          {photos.map(({ id }, index) => (
            <li key={id} className="text-center text-small">
              <img
                src={giversPhoto(token, id)}
                alt=""
                className="aspect-square w-full rounded-xl bg-linen object-contain"
              />
              <p>{m.shop_photo({ index: index + 1 })}</p>
              <ActionButton
                look="quiet"
                about={m.shop_photo({ index: index + 1 })}
                repeatable
                act={() => removeItem(token, id)}
              >
                {m.remove()}
              </ActionButton>
            </li>
          ))}
        </ul>
      )}
      {surplus > 0 && (
        <Notice tone="problem" title={m.photo_list_gift_can_hold({ most: MOST_PREPARED.photo })}>
          <p>{m.photo_list_there_was_no({ surplus })}</p>
        </Notice>
      )}
      {adding.data?.map(({ file, error }) => (
        <FailureNotice key={file.name} title={m.photo_list_could_not_add({ name: file.name })} error={error} />
      ))}
      <Button
        icon={ImagePlus}
        busy={adding.isPending && (progress || m.adding())}
        onPress={() => picker.current?.click()}
      >
        {m.photo_list_add_photos()}
      </Button>
      <input ref={picker} type="file" accept="image/*,.heic,.heif,.tif,.tiff" multiple hidden onChange={picked} />
    </Card>
  );
}
