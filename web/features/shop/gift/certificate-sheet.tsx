import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { type GiftWording, redeemPath } from '../../../../schema/billing';
import { Ornament } from '../../../ui/ornament';
import './certificate.css';

function QrCode({ address }: { address: string }): ReactNode {
  const { data, size } = encode(address, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label="QR code that opens this gift"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
      className="size-38 flex-none fill-ink"
    >
      <path d={squares} />
    </svg>
  );
}

/** The same sheet on the screen and on paper. Long wording is set smaller, so that it stays one sheet. */
export function CertificateSheet({ code, toName, fromName, message }: GiftWording & { code: string }): ReactNode {
  const crowded = message.length > 200 || message.split('\n').length > 3 || toName.length + fromName.length > 60;
  return (
    <section
      aria-label="Gift certificate"
      className="certificate border-4 border-oxblood bg-page p-1.5 shadow-page print:bg-transparent print:shadow-none"
    >
      <div className="flex flex-col items-center justify-between gap-6 border border-gilt px-3 py-8 text-center font-serif sm:px-8 print:gap-3">
        <div className="space-y-3">
          <p className="eyebrow">Reminis · Gift Certificate</p>
          <h2 className={`text-heading text-oxblood ${crowded ? '' : 'print:pt-8 print:text-title'}`}>
            The story of your life,
            <br />
            in your own words
          </h2>
          <Ornament className="mx-auto w-40" />
        </div>
        <div className={`max-w-full ${crowded ? 'space-y-2 print:text-fine' : 'space-y-5 print:text-lead'}`}>
          {toName && (
            <p className={crowded ? 'text-lead' : 'text-heading print:text-title'}>
              <span className="italic">For</span> <bdi>{toName}</bdi>
            </p>
          )}
          <p dir="auto" className="whitespace-pre-line">
            {message || 'One question at a time, tell the stories only you can tell, and see them become a book.'}
          </p>
          {fromName && (
            <p>
              <span className="italic">From</span> <bdi>{fromName}</bdi>
            </p>
          )}
        </div>
        <div className="flex w-full flex-wrap items-center justify-center gap-x-5 gap-y-2 border-t border-gilt pt-5 font-sans">
          <QrCode address={location.origin + redeemPath(code)} />
          <div className="grow basis-80 space-y-2 text-small print:text-left">
            <p>
              To begin, point your phone or tablet’s camera at the square. Or go to{' '}
              <strong>{location.host}/redeem</strong> and enter this code:
            </p>
            <p className="text-lead font-bold tracking-wide text-oxblood">{code}</p>
            <p className="text-fine text-faded">It is already paid for and does not expire.</p>
          </div>
        </div>
      </div>
    </section>
  );
}
