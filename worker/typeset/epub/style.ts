import { COLORS } from '../typography';

/** The type, its size and its color are left to the reader, who may need them large, or light on dark. */
export const STYLE = `body { overflow-wrap: break-word }
h1, h2 { font-weight: normal; line-height: 1.25; text-align: center; -webkit-hyphens: none; hyphens: none; page-break-after: avoid }
h1 { margin: 2em 0 1.2em; font-size: 1.7em }
h2 { margin: 2em 0 0.9em; font-size: 1.2em; font-style: italic }
h3 { margin: 0 0 0.4em; font-size: 1em; page-break-after: avoid }
p { margin: 0; orphans: 2; widows: 2 }
p.text + p.text { text-indent: 1.3em }
p.lines { margin: 0.8em 1.3em; text-align: start }
p.lead-in { margin: 0.8em 0 0.5em; font-style: italic }
p.listen { margin: 0.9em 0; text-align: center }
p.number { margin: 2.5em 0 0; font-size: 1.2em; font-style: italic; text-align: center }
p.number + h1 { margin-top: 0.4em }
hr { margin: 1.5em 40%; border: 0; border-top: 1px solid #${COLORS.gilt} }
figure { display: block; margin: 1.4em 0; text-align: center; page-break-inside: avoid }
figure img { max-width: 100%; max-height: 80vh }
figure.small { margin: 1.4em 20% }
figure.page { page-break-before: always }
h1 + figure.page { page-break-before: auto }
figcaption { display: block; margin-top: 0.4em; font-size: 0.9em; font-style: italic }
blockquote { margin: 1.4em 0; padding: 0 1em; border-left: 3px solid #${COLORS.gilt} }
.translation { margin: 1.4em 0; padding-left: 1em; border-left: 1px solid }
.translation h3 { font-weight: normal; font-variant: small-caps }
dt { margin-top: 0.8em; font-weight: bold; page-break-after: avoid }
dd { margin: 0 1.3em; text-align: start }
ol { margin: 0; padding: 0; list-style-type: none }
li { margin: 0.7em 0; text-align: center }
.title-page h1 { margin-top: 3em; font-size: 2em }
.title-page p { font-size: 1.2em; text-align: center }
.dedication { padding: 6em 10% 0; font-style: italic }
.dedication p.text, .dedication p.lines { text-align: center }
.cover { margin: 0; padding: 0; text-align: center }
.cover img { max-width: 100%; max-height: 98vh }
`;
