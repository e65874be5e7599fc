import type { HonoRequest } from 'hono';
import { m } from '#messages';
import { MAX_PHOTO_BYTES } from '../../schema/photos';
import { photoUpload } from '../../schema/requests/photos';
import { parseInput, readForm } from '../platform/request-body';
import type { Copies } from './copies';

const FORM_OVERHEAD_BYTES = 5000;
const MAX_FORM_BYTES = MAX_PHOTO_BYTES.small + MAX_PHOTO_BYTES.medium + MAX_PHOTO_BYTES.full + FORM_OVERHEAD_BYTES;

/** A photo's copies, and whatever else the form holds. */
export async function readPhotoForm(request: HonoRequest): Promise<Copies & { fields: object }> {
  const tooLarge = m.refused_photo_too_large({ megabytes: MAX_PHOTO_BYTES.full / 1_000_000 });
  const fields = (await readForm(request, MAX_FORM_BYTES, tooLarge)) ?? {};
  const { small, medium, full } = parseInput(photoUpload, fields);
  return { small: await small.bytes(), medium: await medium?.bytes(), full: await full.bytes(), fields };
}
