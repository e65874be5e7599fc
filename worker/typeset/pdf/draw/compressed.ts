import { deflateSync } from 'node:zlib';
import type { PDFContext, PDFRef } from 'pdf-lib';

/** Adds a stream to the file, compressed natively, which is quicker than pdf-lib's JavaScript. */
export function compressed(
  context: PDFContext,
  data: string | Uint8Array,
  entries: Record<string, number> = {},
): PDFRef {
  // Copied, because zlib's result may be a view that would keep a larger buffer alive.
  const bytes = new Uint8Array(deflateSync(data, { level: 1 }));
  return context.register(context.stream(bytes, { ...entries, Filter: 'FlateDecode' }));
}
