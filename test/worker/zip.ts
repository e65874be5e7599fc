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

/** The text of an EPUB's documents whose names match, in the order of the file. */
export async function textOfEpub(bytes, names = /\.xhtml$/) {
  const documents = Object.entries(await unzipped(bytes)).filter(([name]) => names.test(name));
  return documents.map(([, xml]) => xml.slice(xml.indexOf('<body>')).replace(/<[^>]*>/g, ' ')).join('\n');
}
