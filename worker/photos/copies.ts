import { m } from '#messages';
import { PHOTO_SIZES } from '../../schema/book';
import { Refusal } from '../platform/refusal';
import { cleanJpeg, type Jpeg } from './jpeg';

/** Without a medium copy, the full one serves. */
export type Copies = Record<'small' | 'full', Uint8Array> & { medium?: Uint8Array };

/** Typesetters size the small copy by the full one's measurements. Each side may have been rounded by a pixel. */
function sameShape(small: Jpeg, full: Jpeg): boolean {
  return Math.abs(small.width * full.height - small.height * full.width) <= full.width + full.height;
}

export type Cleaned = Record<'small' | 'full', Jpeg> & { medium?: Jpeg };

export function cleaned(copies: Copies): Cleaned {
  const [small, full] = [cleanJpeg(copies.small, 'small'), cleanJpeg(copies.full, 'full')];
  const medium = copies.medium && cleanJpeg(copies.medium, 'medium');
  if (![small, medium ?? full].every((copy) => sameShape(copy, full))) {
    throw new Refusal('invalid_input', m.refused_photo_shapes());
  }
  const isSharp = medium && Math.max(medium.width, medium.height) === PHOTO_SIZES.medium;
  return { small, full, ...(isSharp && { medium }) };
}
