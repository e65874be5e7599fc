import type { Photo } from '../../../../schema/book';
import { COLORS } from '../../typography';
import type { Faces } from '../type/face';
import { type Design, textHeight, textWidth } from './design';
import { centered } from './headings';
import type { Float } from './page';
import { heightOf, stack } from './paginate';
import { paragraphSetter } from './paragraph';

export const POINTS_PER_INCH = 72;
const TALLEST = 300;
const SMALL = { share: 0.55, tallest: 165 };
/** A photo shrinks this far to finish a page. With less room it waits for the next. */
const SHORTEST = 180;
/** At the end of its story, waiting would leave a hole. */
const SHORTEST_WHEN_DUE = 126;
/** A photo with few pixels is printed small rather than blurred, down to two inches. */
const SHARP_DPI = 200;
const SMALLEST_SIDE = 144;
const CAPTION_GAP = 5;

/** A photo and its caption are one row, so no page break can part them. */
export function photoSetter({ geometry, size, leading }: Design, faces: Faces): (photo: Photo) => Float {
  const measure = textWidth(geometry);
  const setCaption = paragraphSetter(centered(faces.italic, size * 0.9, measure * 0.9, COLORS.softInk));

  return (photo) => {
    const caption = [...setCaption(photo.caption)];
    const below = (caption.length > 0 ? CAPTION_GAP + heightOf(caption) : 0) + leading / 2;
    const isPage = photo.layout === 'page';
    const widest = photo.layout === 'small' ? measure * SMALL.share : measure;
    const tallest = isPage ? textHeight(geometry) : photo.layout === 'small' ? SMALL.tallest : TALLEST;
    const sharp = Math.max(POINTS_PER_INCH / SHARP_DPI, SMALLEST_SIDE / Math.max(photo.width, photo.height));
    const natural = Math.min(photo.height * Math.min(widest / photo.width, sharp), tallest);

    return {
      fit(room, { atTop, isDue }) {
        const above = atTop ? leading / 4 : leading * 0.75;
        // Whole lines, so that the text after it is level with the facing page.
        const spare = Math.floor(room / leading) * leading - above - below;
        if (!atTop && (isPage || spare < Math.min(natural, isDue ? SHORTEST_WHEN_DUE : SHORTEST))) return null;
        const height = Math.min(natural, Math.max(spare, POINTS_PER_INCH));
        const width = (height * photo.width) / photo.height;
        const lines = isPage ? room / leading : Math.ceil((above + height + below) / leading - 1e-6);
        const y = atTop && !isPage ? above : above + (lines * leading - above - height - below) / 2;
        return {
          height: Math.min(lines * leading, textHeight(geometry)),
          keepWithNext: false,
          items: [
            { kind: 'photo', photo, x: (measure - width) / 2, y, width, height },
            ...stack(caption, measure * 0.05, y + height + CAPTION_GAP),
          ],
        };
      },
    };
  };
}
