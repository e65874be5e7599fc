const MB = 2 ** 20;

/** Real documents unpack to at most some fifty times their size. */
export const mayUnpackTo = (packedBytes: number): number => Math.min(120 * MB, Math.max(10 * MB, 100 * packedBytes));
