import { createHash } from 'node:crypto';
import { sha256 } from '@oslojs/crypto/sha2';
import { constantTimeEqual } from '@oslojs/crypto/subtle';
import { encodeBase32LowerCaseNoPadding, encodeHexLowerCase } from '@oslojs/encoding';
import { jsonPieces } from './streams';

const randomBytes = (count: number): Uint8Array => crypto.getRandomValues(new Uint8Array(count));

export function newId(): string {
  return encodeBase32LowerCaseNoPadding(randomBytes(10));
}

/** A secret of 160 bits. It is in hex because Cloudflare's logs redact long runs of that from an address. */
export function newToken(): string {
  return encodeHexLowerCase(randomBytes(20));
}

function digest(text: string): Uint8Array {
  return sha256(new TextEncoder().encode(text));
}

/** Tokens are stored as this, so that a copy of the database opens nobody's account. */
export function hashToken(token: string): string {
  return encodeHexLowerCase(digest(token));
}

export function sameSecret(given: string, expected: string): boolean {
  return constantTimeEqual(digest(given), digest(expected));
}

/** An id made from what it names, so that the same thing sent twice is kept once. */
export function idFrom(...content: (string | Uint8Array)[]): string {
  const hash = createHash('sha256');
  for (const part of content) hash.update(part);
  return hash.digest('hex').slice(0, 24);
}

/** Names a value by its content. A whole book is taken in pieces, `levels` deep, and gets the same name. */
export async function fingerprintOf(value: unknown, levels = 0): Promise<string> {
  const hash = createHash('sha256');
  for (const piece of jsonPieces(value, levels)) hash.update(piece);
  return encodeBase32LowerCaseNoPadding(hash.digest().subarray(0, 15));
}
