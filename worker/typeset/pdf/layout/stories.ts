import { listenUrlsOf, type Paragraph, type Story } from '../../../../schema/book';
import { COLORS, conventionsOf } from '../../typography';
import type { Faces } from '../type/face';
import type { WithFonts } from '../type/fallbacks';
import type { Syllables } from '../type/syllables';
import { type Design, textWidth } from './design';
import { centered, ornamentRow } from './headings';
import { listeningRow } from './listening';
import { type Flow, gap, type Row, SETTLE } from './page';
import { followedBy, keptWithNext, paragraphSetter, type Setter } from './paragraph';
import { photoSetter } from './photos';
import { translationSetter } from './translations';
import { voiceSetter } from './voices';

const INDENT_EMS = 1.4;
const LINES_LOST_TO_ORNAMENT = 2;

/** Verse, a recipe or a list. */
const hasLines = (paragraph?: Paragraph): boolean => paragraph?.text.includes('\n') ?? false;

export function storySetter(
  { language, syllables: byLanguage = new Map() }: Pick<WithFonts, 'language' | 'syllables'>,
  design: Design,
  faces: Faces,
  syllables?: Syllables,
): (stories: Story[], underHeading: boolean) => Generator<Flow> {
  const { size, leading, justified } = design;
  const style = { size, leading, width: textWidth(design.geometry) };
  const textSetter = (breaks?: Syllables): Setter =>
    paragraphSetter({
      ...style,
      face: faces.roman,
      color: '000000',
      align: justified ? 'justify' : 'left',
      syllables: justified ? breaks : undefined,
    });
  const setOwn = textSetter(syllables);
  const setOthers = new Map([...byLanguage].map(([other, breaks]) => [other, textSetter(breaks)]));
  // Raised into the space above it, so that it stands apart and the answer stays level with the facing page.
  const setLeadIn = paragraphSetter({
    ...style,
    face: faces.italic,
    color: COLORS.oxblood,
    align: 'left',
    rise: leading / 4,
  });

  const indent = size * INDENT_EMS;
  const setLines = paragraphSetter({
    ...style,
    face: faces.roman,
    color: '000000',
    align: 'left',
    left: indent,
    width: style.width - indent,
  });
  const setTitle = paragraphSetter({
    ...centered(faces.italic, size + 2.5, style.width, COLORS.oxblood),
    leading,
    rise: leading * 0.45,
  });
  const setPhoto = photoSetter(design, faces);
  const storyBreak = ornamentRow(design, 'leaves', LINES_LOST_TO_ORNAMENT);
  const invitation = conventionsOf(language).listen;
  const setVoice = voiceSetter(language, design, faces);
  const setTranslation = translationSetter(design, faces);

  function paragraphRows(paragraph: Paragraph, previous: Paragraph | undefined, opensChapter: boolean): Iterable<Row> {
    const { kind, text } = paragraph;
    const setText = setOthers.get(paragraph.language ?? '') ?? setOwn;
    const followsText = previous?.kind === 'text';
    const space = followsText ? [{ ...gap(leading), keepWithNext: kind === 'lead-in' || hasLines(paragraph) }] : [];
    if (kind === 'lead-in') return [...space, ...keptWithNext(setLeadIn(text))];
    if (hasLines(paragraph)) return [...space, ...setLines(text)];
    if (hasLines(previous)) return [...space, ...setText(text)];
    return setText(text, followsText ? { indent } : { openingFace: opensChapter ? faces.smallCaps : undefined });
  }

  function* storyFlow(story: Story, opensChapter: boolean): Generator<Flow> {
    const { paragraphs, photos = [] } = story;
    const codes = listenUrlsOf(story);
    let shown = 0;
    for (const [index, paragraph] of paragraphs.entries()) {
      const rows = paragraphRows(paragraph, paragraphs[index - 1], opensChapter && index === 0);
      const endsInCode = codes.length > 0 && index === paragraphs.length - 1;
      yield* endsInCode ? followedBy(rows, listeningRow(codes, invitation, design, faces)) : rows;
      if (paragraph.kind === 'lead-in') continue;
      // Spread through the story, and early, so that there is text to fill the page while one waits.
      const due = Math.ceil((photos.length * (index + 1)) / paragraphs.length);
      yield* photos.slice(shown, due).map(setPhoto);
      shown = due;
    }
    yield* photos.slice(shown).map(setPhoto);
    yield SETTLE;
    if (story.translation) yield* setTranslation(story.translation);
    for (const voice of story.voices ?? []) yield* setVoice(voice);
  }

  return function* storiesOf(stories, underHeading) {
    for (const [index, story] of stories.entries()) {
      if (story.title) yield* [gap(index > 0 ? 2 * leading : 0), ...keptWithNext(setTitle(story.title))];
      else if (index > 0) yield storyBreak;
      yield* storyFlow(story, underHeading && index === 0 && !story.title);
    }
  };
}
