import { sha256 } from '@oslojs/crypto/sha2';
import { constantTimeEqual } from '@oslojs/crypto/subtle';
import { encodeBase32LowerCaseNoPadding, encodeHexLowerCase } from '@oslojs/encoding';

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

/** Names a value by its content. The runtime's own SHA-256 is used because the value may be a whole book. */
export async function fingerprintOf(value: unknown): Promise<string> {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(value)));
  return encodeBase32LowerCaseNoPadding(new Uint8Array(hash, 0, 15));
}
