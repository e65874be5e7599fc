import compiled from 'harfbuzzjs/dist/harfbuzz.wasm';
import type { Glyph } from './face';

type Call = (...values: number[]) => number;
type Exports = { memory: WebAssembly.Memory } & Record<
  | '__wasm_call_ctors'
  | 'malloc'
  | 'free'
  | 'hb_blob_create'
  | 'hb_face_create'
  | 'hb_font_create'
  | 'hb_buffer_create'
  | 'hb_buffer_clear_contents'
  | 'hb_buffer_set_cluster_level'
  | 'hb_buffer_add_utf16'
  | 'hb_buffer_set_direction'
  | 'hb_buffer_guess_segment_properties'
  | 'hb_buffer_get_length'
  | 'hb_buffer_get_glyph_infos'
  | 'hb_buffer_get_glyph_positions'
  | 'hb_shape',
  Call
>;

const WASM_PAGE = 65_536;
const READ_ONLY = 1;
const LEFT_TO_RIGHT = 4;
const CLUSTER_PER_CHARACTER = 1;
const FEATURE_BYTES = 16;
/** hb_glyph_info_t and hb_glyph_position_t are each five 32-bit fields. */
const RECORD_FIELDS = 5;
const WIDEST_ADVANCE = 4096;

function stop(): never {
  throw new Error('HarfBuzz stopped while shaping text.');
}

function growHeap(bytes: number): number {
  hb.memory.grow(Math.ceil((bytes - hb.memory.buffer.byteLength) / WASM_PAGE));
  return 1;
}

// The package's own loader compiles WebAssembly at run time, which workerd forbids.
const hb = new WebAssembly.Instance(compiled, {
  wasi_snapshot_preview1: { proc_exit: stop },
  env: {
    _abort_js: stop,
    _emscripten_runtime_keepalive_clear: () => 0,
    _setitimer_js: () => 0,
    emscripten_resize_heap: growHeap,
  },
}).exports as Exports;
hb.__wasm_call_ctors();

const buffer = hb.hb_buffer_create();
hb.hb_buffer_set_cluster_level(buffer, CLUSTER_PER_CHARACTER);

/** Returns a handle that lasts as long as the isolate. */
export function loadFont(file: ArrayBuffer): number {
  const address = hb.malloc(file.byteLength);
  new Uint8Array(hb.memory.buffer).set(new Uint8Array(file), address);
  return hb.hb_font_create(hb.hb_face_create(hb.hb_blob_create(address, file.byteLength, READ_ONLY, 0, 0), 0));
}

/** Glyph 0 stands for a character that the font lacks. */
export function shaper(font: number, features: string[]): (text: string) => Glyph[] {
  const featureList = hb.malloc(features.length * FEATURE_BYTES);
  features.forEach((tag, index) => {
    const code = [...tag].reduce((sum, letter) => sum * 256 + letter.charCodeAt(0), 0);
    new Uint32Array(hb.memory.buffer, featureList + index * FEATURE_BYTES, 4).set([code, 1, 0, 0xffffffff]);
  });

  const met = new Map<number, Glyph>();
  return (text) => {
    const address = hb.malloc(text.length * 2);
    const units = new Uint16Array(hb.memory.buffer, address, text.length);
    for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
    hb.hb_buffer_clear_contents(buffer);
    hb.hb_buffer_add_utf16(buffer, address, text.length, 0, text.length);
    hb.free(address);
    hb.hb_buffer_set_direction(buffer, LEFT_TO_RIGHT);
    hb.hb_buffer_guess_segment_properties(buffer);
    hb.hb_shape(font, buffer, featureList, features.length);
    return readGlyphs(text, met);
  };
}

/** Reuses a glyph that it has met at that width: one for each letter of a book's vocabulary would take megabytes. */
function readGlyphs(text: string, met: Map<number, Glyph>): Glyph[] {
  const count = hb.hb_buffer_get_length(buffer);
  const infos = hb.hb_buffer_get_glyph_infos(buffer, 0) / 4;
  const positions = hb.hb_buffer_get_glyph_positions(buffer, 0) / 4;
  const heap = new Int32Array(hb.memory.buffer);
  const field = (records: number, index: number, offset: number): number =>
    heap[records + index * RECORD_FIELDS + offset] ?? 0;
  const startOf = (index: number): number => (index < count ? field(infos, index, 2) : text.length);

  const glyphs = new Array<Glyph>(count);
  for (let index = 0; index < count; index++) {
    const id = field(infos, index, 0);
    const letters = text.slice(startOf(index), startOf(index + 1));
    const advance = field(positions, index, 0);
    const dx = field(positions, index, 2);
    const dy = field(positions, index, 3);
    const key = id * WIDEST_ADVANCE + advance;
    let glyph = met.get(key);
    if (glyph?.id !== id || glyph.text !== letters || glyph.dx !== dx || glyph.dy !== dy) {
      glyph = { id, text: letters, advance, dx, dy };
      met.set(key, glyph);
    }
    glyphs[index] = glyph;
  }
  return glyphs;
}
