declare module '*.bin' {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module '*.wasm' {
  const compiled: WebAssembly.Module;
  export default compiled;
}

// hyphen ships no types, so the few parts in use are declared here.

declare module 'hyphen/patterns/en-us.js' {
  export type Patterns = [levels: unknown, trie: unknown, exceptions: Record<string, number[]>];
  const patterns: Patterns;
  export default patterns;
}
