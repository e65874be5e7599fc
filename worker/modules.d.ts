declare module '*.bin' {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module '*.wasm' {
  const compiled: WebAssembly.Module;
  export default compiled;
}

// hyphen ships no types, so the part in use is declared here.
declare module 'hyphen/en-us' {
  const english: { hyphenateSync(text: string, options: { hyphenChar: string }): string };
  export default english;
}
