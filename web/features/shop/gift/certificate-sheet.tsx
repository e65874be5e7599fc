import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { m } from '#messages';
import { baseLocale, getLocale } from '#messages/runtime';
import { type GiftWording, openPath } from '../../../../schema/billing';
import { LOCALE_PARAMETER } from '../../../../schema/site';
import { Ornament } from '../../../ui/ornament';
import { rich } from '../../../ui/rich';
import './certificate.css';

/** A sheet that was printed in one language opens the gift in it, whatever her browser asks for. */
function inThisLanguage(path: string): string {
  if (getLocale() === baseLocale) return path;
  return `${path}${path.includes('?') ? '&' : '?'}${LOCALE_PARAMETER}=${getLocale()}`;
}

function QrCode({ address }: { address: string }): ReactNode {
  const { data, size } = encode(address, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      role="img"
      aria-label={m.certificate_sheet_qr_code_that()}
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
      aria-label={m.certificate_sheet_gift_certificate()}
      className="certificate border-4 border-oxblood bg-page p-1.5 shadow-page print:bg-transparent print:shadow-none"
    >
      <div className="flex flex-col items-center justify-between gap-6 border border-gilt px-3 py-8 text-center font-serif sm:px-8 print:gap-3">
        <div className="space-y-3">
          <p className="eyebrow">{m.certificate_sheet_reminis_gift_certificate()}</p>
          <h2 className={`text-heading text-oxblood ${crowded ? '' : 'print:pt-8 print:text-title'}`}>
            {rich(m.certificate_sheet_story_of_your, { lineBreak: <br /> })}
          </h2>
          <Ornament className="mx-auto w-40" />
        </div>
        <div className={`max-w-full ${crowded ? 'space-y-2 print:text-fine' : 'space-y-5 print:text-lead'}`}>
          {toName && (
            <p className={crowded ? 'text-lead' : 'text-heading print:text-title'}>
              <span className="italic">{m.certificate_sheet_for()}</span> <bdi>{toName}</bdi>
            </p>
          )}
          <p dir="auto" className="whitespace-pre-line">
            {message || m.certificate_sheet_one_question_at()}
          </p>
          {fromName && (
            <p>
              <span className="italic">{m.certificate_sheet_from()}</span> <bdi>{fromName}</bdi>
            </p>
          )}
        </div>
        <div className="flex w-full flex-wrap items-center justify-center gap-x-5 gap-y-2 border-t border-gilt pt-5 font-sans">
          <QrCode address={location.origin + inThisLanguage(openPath(code))} />
          <div className="grow basis-80 space-y-2 text-small print:text-left">
            <p>
              {rich(m.certificate_sheet_to_begin_point, {
                address: <strong className="wrap-anywhere">{location.host + inThisLanguage('/open')}</strong>,
              })}
            </p>
            <p className="text-lead font-bold tracking-wide text-oxblood">{code}</p>
            <p className="text-fine text-faded">{m.certificate_sheet_it_is_already()}</p>
          </div>
        </div>
      </div>
    </section>
  );
}
