import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Book } from '../../../../schema/book';
import { coverArt, LETTERING_LEADING, type Lettering, TRIM } from '../../../../schema/cover-art';
import { photoUrl } from '../../answering/photos/api';

/** Points on the cover, as a share of the preview's width. */
const scaled = (points: number): string => `${(points / TRIM.width) * 100}cqw`;

const LEAF = 'M0 0C.2 .26 .6 .24 1 0C.6 -.24 .2 -.26 0 0';
const LEAVES = [
  ...[0, 1, 2].flatMap((pair) =>
    [36, -36].map((turn) => `translate(${10 + pair * 10}) rotate(${turn}) scale(${12 - pair})`),
  ),
  'translate(39) scale(11)',
];

function Sprig(): ReactNode {
  return [1, -1].map((side) => (
    <g key={side} transform={`scale(${side} 1)`}>
      <path d="M-.1 2.6L2.6 0L-.1 -2.6zM5.5 -.3h35v.6h-35z" />
      {LEAVES.map((place) => (
        <path key={place} d={LEAF} transform={place} />
      ))}
    </g>
  ));
}

function Lettered({ text, at, style }: { text: string; at: Lettering; style?: CSSProperties }): ReactNode {
  const words = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    function fit(): void {
      const [line, frame] = [words.current, words.current?.parentElement];
      if (!line || !frame) return;
      for (const size of at.sizes) {
        line.style.fontSize = scaled(size);
        if (line.offsetHeight <= frame.offsetHeight && line.scrollWidth <= frame.offsetWidth) return;
      }
    }
    fit();
    void document.fonts.ready.then(fit);
  });
  const frame = { left: scaled(at.x), top: scaled(at.y), width: scaled(at.width), height: scaled(at.height) };
  return (
    <span className="absolute flex items-center overflow-hidden" style={{ ...frame, color: `#${at.color}` }}>
      <span
        ref={words}
        className="w-full text-center text-balance"
        style={{ lineHeight: LETTERING_LEADING, overflowWrap: 'normal', ...style }}
      >
        {text}
      </span>
    </span>
  );
}

/** The front cover, drawn from the same plan as the PDF. The controls beside it say all that it shows. */
export function CoverPreview({ title, authorName, cover }: Pick<Book, 'title' | 'authorName' | 'cover'>): ReactNode {
  const art = coverArt(cover);
  return (
    <span
      aria-hidden="true"
      className="@container relative block font-serif font-normal shadow-page"
      style={{ background: `#${art.ground}` }}
    >
      <svg aria-hidden="true" viewBox={`0 0 ${TRIM.width} ${TRIM.height}`} className="block h-auto w-full">
        {art.panels.map(({ color, outline, ...frame }) => (
          <rect
            key={Object.values(frame).join()}
            {...frame}
            {...(outline ? { fill: 'none', stroke: `#${color}`, strokeWidth: outline } : { fill: `#${color}` })}
          />
        ))}
        {art.sprigs.map(({ x, y, width, color }) => (
          <g key={`${x} ${y}`} fill={`#${color}`} transform={`translate(${x} ${y}) scale(${width / 100})`}>
            <Sprig />
          </g>
        ))}
        {cover?.photo && <image href={photoUrl(cover.photo.id, 'small')} {...art.photo} />}
      </svg>
      <Lettered text={title} at={art.title} />
      <Lettered text={authorName} at={art.name} style={{ fontVariantCaps: 'small-caps', letterSpacing: '0.045em' }} />
    </span>
  );
}
