declare module '*.bin' {
  const bytes: ArrayBuffer;
  export default bytes;
}

declare module '*.wasm' {
  const compiled: WebAssembly.Module;
  export default compiled;
}

// hyphen ships no types, so the part in use is declared here.
declare module 'hyphen/patterns/*' {
  /** The letters that may follow, the number of the pattern that ends here, or both. */
  export type Branch = number | Branches | [Branches, number];
  export type Branches = { [letter: string]: Branch | undefined };
  export type Patterns = [levels: number[][], root: Branches, exceptions: Record<string, number[]>];
  const patterns: Patterns;
  export default patterns;
}
