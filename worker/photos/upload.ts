import type { HonoRequest } from 'hono';
import { MAX_PHOTO_BYTES } from '../../schema/photos';
import { photoUpload } from '../../schema/requests/photos';
import { parseInput, readBytes } from '../platform/request-body';

const FORM_OVERHEAD_BYTES = 5000;
const MAX_FORM_BYTES = MAX_PHOTO_BYTES.small + MAX_PHOTO_BYTES.medium + MAX_PHOTO_BYTES.full + FORM_OVERHEAD_BYTES;
const FORM_TOO_LARGE = `A photo must be reduced to ${MAX_PHOTO_BYTES.full / 1_000_000} MB before it is sent.`;

/** Without a medium copy, the full one serves. */
export type Copies = Record<'small' | 'full', Uint8Array> & { medium?: Uint8Array };

/** A photo's copies, and whatever else the form holds. */
export async function readPhotoForm(request: HonoRequest): Promise<Copies & { fields: object }> {
  const body = await readBytes(request, MAX_FORM_BYTES, FORM_TOO_LARGE);
  const form = await new Response(body, { headers: { 'content-type': request.header('content-type') ?? '' } })
    .formData()
    .catch(() => new FormData());
  const fields = Object.fromEntries(form);
  const { small, medium, full } = parseInput(photoUpload, fields);
  return { small: await small.bytes(), medium: await medium?.bytes(), full: await full.bytes(), fields };
}
