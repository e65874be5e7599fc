interface FileReply {
  headers: Headers;
  blob(): Promise<Blob>;
}

export async function fileFrom(reply: FileReply, fallbackName: string): Promise<File> {
  const name = reply.headers.get('content-disposition')?.match(/filename="([^"]+)"/)?.[1];
  const blob = await reply.blob();
  return new File([blob], name ?? fallbackName, { type: blob.type });
}

/** Hands a file to the browser's downloads. */
export function saveFile(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  // Safari reads the file only after she has answered its question.
  setTimeout(() => URL.revokeObjectURL(link.href), 5 * 60_000);
}
