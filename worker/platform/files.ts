/** Everything of hers in R2 lies under this, so that it can all be found, exported or erased. */
export function authorFolder(authorId: string): string {
  return `authors/${authorId}/`;
}

/** Her typeset files. They quote her answers and photos, and go when one does. */
export function bookFolder(authorId: string): string {
  return `${authorFolder(authorId)}books/`;
}

/** Deletes what lies under a prefix, but for the keys that `keep` accepts. */
export async function deleteFiles(files: R2Bucket, prefix: string, keep = (_key: string) => false): Promise<void> {
  let cursor: string | undefined;
  do {
    const page = await files.list({ prefix, cursor });
    const keys = page.objects.map((file) => file.key).filter((key) => !keep(key));
    if (keys.length > 0) await files.delete(keys);
    cursor = page.truncated ? page.cursor : undefined;
  } while (cursor);
}

/** File names are ours, never a user's, so they need no escaping. */
export function attachment(body: BodyInit, fileName: string, type: string): Response {
  return new Response(body, {
    headers: { 'content-type': type, 'content-disposition': `attachment; filename="${fileName}"` },
  });
}
