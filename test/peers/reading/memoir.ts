// One short memoir with everything in it that a reader could lose, as LibreOffice saves it in each format.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const days = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];
/** Runs over a page's end. Its soft hyphens let LibreOffice break words, and its hard ones are hers. */
const WASHING = Array.from(
  { length: 42 },
  (_, at) =>
    `On ${days[at % 6]} my grand\u00admother and her well-meaning sister-in-law car\u00adried ${at + 2} extra\u00ador\u00addi\u00adnar\u00adily un\u00adcom\u00adfort\u00adable bas\u00adkets to the neigh\u00adbor\u00adhood wash-house.`,
).join(' ');
const OPENING =
  'We had forty acres outside Tulsa — “the place”, Father called it — and we we never once thought that we were poor, not even in the year of the dust.';
const VERSE = ['The wind came over the hill,', 'and the corn lay down;', 'It is lying there still'];

export const TOLD = {
  titles: ['The Farm', 'Washing Day', 'Señor Muñoz'],
  opening: OPENING,
  verse: VERSE.join('\n'),
  washing: WASHING.replaceAll('\u00ad', ''),
  markup: 'He wrote <b>Hello</b> & <script>alert(1)</script> on the slate.',
  note: 'Father bought it from his uncle in 1921.',
  endnote: 'He came from Monterrey.',
  box: 'Never lend a ladder.',
};

const p = (text, style = 'Standard') => `<text:p text:style-name="${style}">${text}</text:p>`;
const h = (text) => `<text:h text:style-name="Heading_20_1" text:outline-level="1">${text}</text:h>`;
const note = (kind, text) =>
  `<text:note text:id="${kind}" text:note-class="${kind}"><text:note-citation>1</text:note-citation><text:note-body>${p(text, 'Small')}</text:note-body></text:note>`;
const list = (style, items) =>
  `<text:list text:style-name="${style}">${items.map((item) => `<text:list-item>${p(item)}</text:list-item>`).join('')}</text:list>`;
const row = (...cells) =>
  `<table:table-row>${cells.map((cell) => `<table:table-cell>${p(cell)}</table:table-cell>`).join('')}</table:table-row>`;
const indent = '<style:list-level-properties text:min-label-width="0.6cm"/>';
const SPACES = Object.entries({
  office: 'office',
  style: 'style',
  text: 'text',
  table: 'table',
  draw: 'drawing',
  fo: 'xsl-fo-compatible',
  svg: 'svg-compatible',
}).map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`);

const flatDocument = (jpeg) => `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${SPACES.join(' ')} xmlns:dc="http://purl.org/dc/elements/1.1/" office:version="1.3" office:mimetype="application/vnd.oasis.opendocument.text">
<office:styles>
<style:style style:name="Standard" style:family="paragraph"><style:paragraph-properties fo:margin-bottom="0.3cm"/><style:text-properties fo:font-size="12pt"/></style:style>
<style:style style:name="Small" style:family="paragraph"><style:text-properties fo:font-size="10pt"/></style:style>
<style:style style:name="Heading_20_1" style:display-name="Heading 1" style:family="paragraph" style:default-outline-level="1"><style:text-properties fo:font-size="18pt" fo:font-weight="bold"/></style:style>
<style:style style:name="Frame" style:family="graphic"/>
</office:styles>
<office:automatic-styles>
<style:style style:name="Box" style:family="graphic" style:parent-style-name="Frame"><style:graphic-properties style:wrap="none"/></style:style>
<style:page-layout style:name="A5"><style:page-layout-properties fo:page-width="14.8cm" fo:page-height="21cm" fo:margin="1.5cm"/>
<style:header-style><style:header-footer-properties fo:margin-bottom="0.5cm"/></style:header-style><style:footer-style><style:header-footer-properties fo:margin-top="0.5cm"/></style:footer-style></style:page-layout>
<text:list-style style:name="Bullets"><text:list-level-style-bullet text:level="1" text:bullet-char="•">${indent}</text:list-level-style-bullet></text:list-style>
<text:list-style style:name="Numbers"><text:list-level-style-number text:level="1" style:num-format="1" style:num-suffix=".">${indent}</text:list-level-style-number></text:list-style>
</office:automatic-styles>
<office:master-styles><style:master-page style:name="Standard" style:page-layout-name="A5">
<style:header>${p('Margaret Remembers', 'Small')}</style:header><style:footer>${p('Page <text:page-number text:select-page="current"/>', 'Small')}</style:footer>
</style:master-page></office:master-styles>
<office:body><office:text>
<text:tracked-changes><text:changed-region text:id="cut"><text:deletion><office:change-info><dc:creator>Ann</dc:creator><dc:date>2020-01-01T00:00:00</dc:date></office:change-info><text:p>STRUCK</text:p></text:deletion></text:changed-region></text:tracked-changes>
${h(TOLD.titles[0])}
${p(OPENING + note('footnote', TOLD.note))}
${p(VERSE.join('<text:line-break/>'))}
${list('Bullets', ['two mules', 'a cow'])}
${p(`Bread was simple.<office:annotation><dc:creator>Ann</dc:creator>${p('REMARK')}</office:annotation>`)}
${list('Numbers', ['Sift the flour.', 'Light the stove.'])}
<table:table><table:table-column table:number-columns-repeated="2"/>${row('Ruth', '1931')}${row('Samuel', '1934')}</table:table>
${h(TOLD.titles[1])}
${p(WASHING)}
${h(TOLD.titles[2])}
${p(TOLD.markup.replaceAll('&', '&amp;').replaceAll('<', '&lt;') + note('endnote', TOLD.endnote))}
${p(`<draw:frame text:anchor-type="as-char" svg:width="3cm" svg:height="4cm"><draw:image><office:binary-data>${jpeg.toString('base64')}</office:binary-data></draw:image></draw:frame>`)}
${p(`He had one rule.<draw:frame draw:style-name="Box" text:anchor-type="paragraph" svg:y="1cm" svg:width="6cm"><draw:text-box fo:min-height="1cm">${p(TOLD.box)}</draw:text-box></draw:frame>`)}
${p('<text:change text:change-id="cut"/>')}
</office:text></office:body></office:document>`;

export function convert(path, format, folder) {
  const profile = `-env:UserInstallation=file://${join(folder, 'profile')}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', format, '--outdir', folder, path], {
    stdio: 'ignore',
  });
  return readFileSync(join(folder, basename(path).replace(/\w+$/, format)));
}

export function memoirAs(format, folder) {
  const jpeg = execFileSync('ffmpeg', '-v error -f lavfi -i testsrc=s=300x400 -frames:v 1 -f mjpeg -'.split(' '));
  // A PDF prints tracked changes, as its reader would see them.
  const flat = flatDocument(jpeg).replace(format === 'pdf' ? 'STRUCK' : /^$/, '');
  writeFileSync(join(folder, 'memoir.fodt'), flat);
  return convert(join(folder, 'memoir.fodt'), format, folder);
}
