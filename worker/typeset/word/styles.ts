import { AlignmentType, BorderStyle, type IStylesOptions, LineRuleType, Paragraph, TextRun } from 'docx';
import { COLORS } from '../typography';

/** Word measures space in twentieths of a point, and type in half points. */
export const points = (value: number): number => value * 20;
const typeSize = (value: number): number => value * 2;

// Georgia comes with Windows, macOS and iOS, and has Greek and Cyrillic, so the file stays editable anywhere.
const FONT = 'Georgia';
const { CENTER, JUSTIFIED, LEFT, RIGHT } = AlignmentType;
// Without the rule, LibreOffice takes the line's height as fixed and crops a photo to it.
const SINGLE_SPACING = { line: 240, lineRule: LineRuleType.AUTO };

export function styled(style: string, text: string): Paragraph {
  const children = text.split('\n').map((line, index) => new TextRun({ text: line, break: index > 0 ? 1 : 0 }));
  return new Paragraph({ style, children, widowControl: true });
}

export function wordStyles(language: string): IStylesOptions {
  const based = { basedOn: 'Normal', quickFormat: true };
  return {
    default: {
      document: {
        run: { font: FONT, size: typeSize(11.5), language: { value: language } },
        paragraph: { spacing: { line: 295, lineRule: LineRuleType.AUTO } },
      },
      title: {
        run: { font: FONT, size: typeSize(28), color: COLORS.ink },
        paragraph: { alignment: CENTER, spacing: { before: points(110), after: points(28) } },
      },
      hyperlink: { run: { color: COLORS.oxblood, underline: {} } },
      heading1: {
        run: { font: FONT, size: typeSize(22), color: COLORS.oxblood },
        paragraph: {
          alignment: CENTER,
          keepNext: true,
          outlineLevel: 0,
          spacing: { before: points(72), after: points(30) },
        },
      },
      heading2: {
        run: { font: FONT, size: typeSize(14), italics: true, color: COLORS.oxblood },
        paragraph: {
          alignment: CENTER,
          keepNext: true,
          outlineLevel: 1,
          spacing: { before: points(22), after: points(8) },
        },
      },
    },
    paragraphStyles: [
      { id: 'Normal', name: 'Normal', quickFormat: true },
      {
        ...based,
        id: 'BodyText',
        name: 'Body Text',
        paragraph: { alignment: JUSTIFIED, indent: { firstLine: points(16) } },
      },
      {
        ...based,
        id: 'FirstParagraph',
        name: 'First Paragraph',
        next: 'BodyText',
        paragraph: { alignment: JUSTIFIED },
      },
      {
        ...based,
        id: 'LeadIn',
        name: 'Lead-in',
        next: 'FirstParagraph',
        run: { italics: true, color: COLORS.oxblood },
        paragraph: { alignment: LEFT, keepNext: true, spacing: { before: points(6), after: points(3) } },
      },
      {
        ...based,
        id: 'Lines',
        name: 'Verse or List',
        paragraph: { alignment: LEFT, indent: { left: points(16) }, spacing: { before: points(8), after: points(8) } },
      },
      {
        ...based,
        id: 'Entry',
        name: 'List Entry',
        paragraph: { indent: { left: points(16), hanging: points(16) }, spacing: { after: points(4) } },
      },
      {
        ...based,
        id: 'StoryBreak',
        name: 'Story Break',
        next: 'FirstParagraph',
        run: { color: COLORS.oxblood },
        paragraph: { alignment: CENTER, keepNext: true, spacing: { before: points(8), after: points(8) } },
      },
      {
        ...based,
        id: 'Author',
        name: 'Author',
        run: { size: typeSize(16), smallCaps: true, color: COLORS.oxblood },
        paragraph: { alignment: CENTER },
      },
      {
        ...based,
        id: 'Dedication',
        name: 'Dedication',
        run: { italics: true },
        paragraph: { alignment: CENTER, spacing: { before: points(130) } },
      },
      {
        ...based,
        id: 'Photo',
        name: 'Photo',
        paragraph: { alignment: CENTER, spacing: { before: points(14), after: points(10), ...SINGLE_SPACING } },
      },
      {
        id: 'CaptionedPhoto',
        name: 'Captioned Photo',
        basedOn: 'Photo',
        next: 'Caption',
        paragraph: { keepNext: true, spacing: { before: points(14), after: points(6) } },
      },
      {
        ...based,
        id: 'Caption',
        name: 'caption',
        run: { size: typeSize(10.5), italics: true, color: COLORS.softInk },
        paragraph: { alignment: CENTER, keepLines: true, spacing: { after: points(10) } },
      },
      {
        ...based,
        id: 'ListeningLink',
        name: 'Listening Link',
        run: { size: typeSize(10.5), italics: true },
        paragraph: { alignment: RIGHT, spacing: { before: points(4), ...SINGLE_SPACING } },
      },
      {
        ...based,
        id: 'Voice',
        name: 'Other Voice',
        run: { size: typeSize(11) },
        paragraph: {
          indent: { left: points(20) },
          spacing: { after: points(6) },
          border: { left: { style: BorderStyle.SINGLE, size: 12, space: 10, color: COLORS.gilt } },
        },
      },
      {
        id: 'VoiceName',
        name: 'Other Voice Name',
        basedOn: 'Voice',
        next: 'Voice',
        run: { smallCaps: true, color: COLORS.oxblood },
        paragraph: { keepNext: true, spacing: { before: points(16), after: points(3) } },
      },
      {
        ...based,
        id: 'Translation',
        name: 'Translation',
        paragraph: {
          indent: { left: points(14) },
          spacing: { after: points(6) },
          border: { left: { style: BorderStyle.SINGLE, size: 4, space: 10, color: COLORS.softInk } },
        },
      },
      {
        id: 'TranslationLabel',
        name: 'Translation Label',
        basedOn: 'Translation',
        next: 'Translation',
        run: { size: typeSize(10.5), smallCaps: true, color: COLORS.softInk },
        paragraph: { keepNext: true, spacing: { before: points(16), after: points(3) } },
      },
      {
        id: 'TranslationHeading',
        name: 'Translation Heading',
        basedOn: 'Translation',
        next: 'Translation',
        run: { italics: true, color: COLORS.oxblood },
        paragraph: { keepNext: true },
      },
      { id: 'TOCHeading', name: 'TOC Heading', basedOn: 'Heading1', paragraph: { outlineLevel: 9 } },
      {
        id: 'TOC1',
        name: 'toc 1',
        basedOn: 'Normal',
        paragraph: { spacing: { after: points(8) } },
      },
      {
        id: 'Footer',
        name: 'footer',
        basedOn: 'Normal',
        run: { size: typeSize(10) },
        paragraph: { alignment: CENTER },
      },
    ],
  };
}
