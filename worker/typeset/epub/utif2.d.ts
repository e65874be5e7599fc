import 'utif2';

// The package ships pdf.js's JPEG decoder, and leaves it out of its types.
declare module 'utif2' {
  export class JpegDecoder {
    width: number;
    height: number;
    parse(bytes: Uint8Array): void;
    getData(options: { width: number; height: number; forceRGB: boolean }): Uint8ClampedArray;
  }
}
