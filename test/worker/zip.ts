import JSZip from 'jszip';

/** The text of a ZIP's entries, by name. A Word file is one too. */
export async function unzipped(bytes) {
  const { files } = await JSZip.loadAsync(bytes);
  return Object.fromEntries(
    await Promise.all(Object.values(files).map(async (file) => [file.name, await file.async('string')])),
  );
}

export async function textOfWordFile(bytes) {
  const xml = (await unzipped(bytes))['word/document.xml'];
  return xml.replaceAll('</w:p>', '\n').replace(/<[^>]*>/g, '');
}
