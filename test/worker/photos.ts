export const segment = (marker, body) => [0xff, marker, (body.length + 2) >> 8, (body.length + 2) & 255, ...body];

/** A JPEG's structure around a few bytes of picture, which the server does not decode. */
export function jpeg({ width = 400, height = 300, channels = 3, frame = 0xc0, shade = 1, extra = [] } = {}) {
  const size = [height >> 8, height & 255, width >> 8, width & 255];
  return Uint8Array.from([
    ...[0xff, 0xd8, ...extra],
    ...segment(0xdb, Array(65).fill(1)),
    ...segment(frame, [8, ...size, channels, ...Array(channels * 3).fill(1)]),
    ...segment(0xc4, Array(18).fill(0)),
    ...segment(0xda, [1, 1, 0, 0, 63, 0]),
    ...[shade, 0xff, 0, 0xff, 0xd0, 7, ...extra, 0xff, 0xd9],
  ]);
}

/** The body and headers of a photo's upload. */
export async function photoForm({ full = jpeg(), small = jpeg(), ...fields } = {}) {
  const form = new FormData();
  form.set('small', new Blob([small]));
  form.set('full', new Blob([full]));
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  const packed = new Response(form);
  const headers = { 'content-type': packed.headers.get('content-type') };
  return [await packed.bytes(), headers];
}
