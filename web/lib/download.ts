import { type Reply, read } from './api';

interface FileReply extends Reply {
  headers: Headers;
  blob(): Promise<Blob>;
}

/** Hands a reply to the browser's downloads, and resolves with the name that the server gave it. */
export async function download(call: Promise<FileReply>): Promise<string> {
  const link = document.createElement('a');
  await read(call, async (reply) => {
    link.download = reply.headers.get('content-disposition')?.match(/filename="([^"]+)"/)?.[1] ?? '';
    link.href = URL.createObjectURL(await reply.blob());
  });
  link.click();
  // Safari reads the file only after she has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 5 * 60_000);
  return link.download;
}
