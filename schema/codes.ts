export const CODE_KINDS = ['access', 'gift'] as const;
export type CodeKind = (typeof CODE_KINDS)[number];

const PREFIX = 'REMINIS';
export const CODE_LENGTH = 8;
/** Crockford's base 32: no I, L, O or U, so a misread code can be put right. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** The eight characters that identify a code, however it was typed. */
export function codeKey(typed: string): string {
  const plain = typed
    .slice(0, 100)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
  const key = plain.length > CODE_LENGTH ? plain.replace(/^REM[I1L]N[I1L]S/, '') : plain;
  return key.replace(/[IL]/g, '1').replace(/O/g, '0');
}

export function printCode(key: string, kind: CodeKind): string {
  return kind === 'gift' ? `${PREFIX}-${key.slice(0, 4)}-${key.slice(4)}` : `${PREFIX}-${key}`;
}
