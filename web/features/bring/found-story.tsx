import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import { MAX_BROUGHT_TITLE_LENGTH } from '../../../schema/bring';
import { stageName } from '../../../schema/stage-names';
import { isStageId, STAGES } from '../../../schema/stages';
import { clock } from '../../lib/figures';
import { useBlobUrl } from '../../lib/use-blob-url';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Select } from '../../ui/select';
import { Player } from '../answering/playback/player';
import type { TitledChoice } from './choices';
import type { FoundWriting } from './found';
import type { Part } from './recording/pauses';

export const CHAPTERS = STAGES.map(({ id }) => ({ value: id, label: stageName(id) }));
const BY_ITS_WORDS = { value: '', label: m.found_story_by_what_is() };
const OPENING = 240;

export function WrittenPreview({ story: { text, pictures } }: { story: FoundWriting }): ReactNode {
  const [whole, setWhole] = useState(false);
  const isLong = text.length > OPENING * 1.5;
  return (
    <div className="space-y-2">
      <p className="her-words">{isLong && !whole ? `${text.slice(0, OPENING).replace(/\s\S*$/, '')} …` : text}</p>
      {pictures.length > 0 && (
        <p className="text-small text-faded">{m.found_story_with_picture({ count: pictures.length })}</p>
      )}
      {isLong && (
        <Button look="quiet" size="small" aria-expanded={whole} onPress={() => setWhole(!whole)}>
          {whole ? m.found_story_show_less() : m.found_story_read_all_of()}
        </Button>
      )}
    </div>
  );
}

export function RecordedPreview({ file, part: { start, end } }: { file: File; part: Part }): ReactNode {
  const url = useBlobUrl(file);
  const [playing, setPlaying] = useState(false);
  return (
    <div className="space-y-2">
      <p className="text-faded">
        {m.found_story_from_to_in({ from: clock(Math.floor(start)), to: clock(Math.floor(end)) })}
      </p>
      {playing && url ? (
        <Player src={`${url}#t=${start},${end}`} seconds={end} from={start} />
      ) : (
        <Button size="small" onPress={() => setPlaying(true)}>
          {m.found_story_listen_to_it()}
        </Button>
      )}
    </div>
  );
}

interface StoryProps {
  number: number;
  choice: TitledChoice;
  recorded: boolean;
  onChange: (change: Partial<TitledChoice>) => void;
  /** More buttons. */
  actions?: ReactNode;
  children: ReactNode;
}

export function FoundStory({ number, choice, recorded, onChange, actions, children }: StoryProps): ReactNode {
  const { title, stageId, leftOut } = choice;
  return (
    <fieldset className="min-w-0 space-y-4 border-t border-rule pt-4">
      <legend className="eyebrow float-left w-full pb-2">{m.found_story_story({ number })}</legend>
      {leftOut ? (
        <p className="clear-both text-faded">
          {title ? m.found_story_is_left_out({ title }) : m.found_story_this_one_is()}
        </p>
      ) : (
        <>
          <div className="clear-both grid gap-4 *:min-w-0 sm:grid-cols-[3fr_2fr]">
            <TextField
              label={m.found_story_title_optional()}
              value={title}
              maxLength={MAX_BROUGHT_TITLE_LENGTH}
              autoComplete="off"
              onChange={({ target }) => onChange({ title: target.value })}
            />
            <Select
              label={m.found_story_chapter()}
              value={stageId ?? ''}
              options={recorded ? [BY_ITS_WORDS, ...CHAPTERS] : CHAPTERS}
              onChange={({ target }) => onChange({ stageId: isStageId(target.value) ? target.value : null })}
            />
          </div>
          {children}
        </>
      )}
      <div className="flex flex-wrap gap-3">
        <Button size="small" onPress={() => onChange({ leftOut: !leftOut })}>
          {leftOut ? m.found_story_put_it_back() : m.found_story_leave_it_out()}
        </Button>
        {!leftOut && actions}
      </div>
    </fieldset>
  );
}
