// Only the parts that read .doc. The package's front door also opens zips and paths.
declare module 'word-extractor/lib/buffer-reader.js' {
  export default class BufferReader {
    constructor(bytes: Buffer);
  }
}

declare module 'word-extractor/lib/ole-allocation-table.js' {
  export default class AllocationTable {
    _table: number[];
    getSecIdChain(first: number): number[];
  }
}

declare module 'word-extractor/lib/ole-compound-doc.js' {
  export default class Container {
    constructor(reader: object);
    _rootStorage: { _dirEntry: { streams: Record<string, object | undefined> } };
    read(): Promise<void>;
    stream(name: string): object;
  }
}

declare module 'word-extractor/lib/word-ole-extractor.js' {
  type Part = (options: { filterUnicode: boolean; includeHeadersAndFooters?: boolean }) => string;
  export default class Extractor {
    _pieces: { text: string }[];
    buildDocument(): unknown;
    extract(reader: object): Promise<Record<'getBody' | 'getTextboxes' | 'getFootnotes' | 'getEndnotes', Part>>;
    streamBuffer(stream: object): Promise<Buffer>;
  }
}
