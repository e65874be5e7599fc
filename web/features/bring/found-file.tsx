import { type ReactNode, useId, useState } from 'react';
import { m } from '#messages';
import { VISIBILITIES } from '../../../schema/answers';
import { MAX_RECORDING_SECONDS } from '../../../schema/limits';
import { isStageId } from '../../../schema/stages';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Select } from '../../ui/select';
import { AUDIENCE_OPTIONS } from '../answering/responses/answer-audience';
import type { Reviewed } from './basket';
import { type Choices, joinedParts, type TitledChoice } from './choices';
import { CHAPTERS, FoundStory, RecordedPreview, WrittenPreview } from './found-story';

const STORIES_AT_ONCE = 10;

interface FileProps extends Reviewed {
  file: File;
  isHelper: boolean;
  onChoose: (change: (choices: Choices) => Choices) => void;
  onRemove: () => void;
}

/** What was found in a document or a recording, for her to change. */
export function FoundFile({ file, found, choices, isHelper, onChoose, onRemove }: FileProps): ReactNode {
  const titleId = useId();
  const [shown, setShown] = useState(STORIES_AT_ONCE);
  const change = (applies: (place: number) => boolean, to: Partial<TitledChoice>): void =>
    onChoose((was) => ({ ...was, stories: was.stories.map((one, at) => (applies(at) ? { ...one, ...to } : one)) }));
  const changeAt = (place: number) => (to: Partial<TitledChoice>) => change((at) => at === place, to);

  const parts = found.kind === 'recording' ? joinedParts(found.stories, choices.stories) : [];
  const recorded = parts.slice(0, shown).map((part, at) => {
    const [before, next] = [parts[at - 1], parts[at + 1]?.place ?? choices.stories.length];
    // The encoder adds a few frames of its own.
    const mayJoin = before && !before.leftOut && part.end - before.start < MAX_RECORDING_SECONDS - 5;
    const actions = (
      <>
        {mayJoin && (
          <Button size="small" onPress={() => changeAt(part.place)({ joined: true })}>
            {m.found_file_join_to_one()}
          </Button>
        )}
        {next > part.place + 1 && (
          <Button size="small" onPress={() => change((one) => one > part.place && one < next, { joined: false })}>
            {m.found_file_part_it_again()}
          </Button>
        )}
      </>
    );
    return (
      <FoundStory
        key={part.place}
        number={at + 1}
        choice={part}
        onChange={changeAt(part.place)}
        actions={actions}
        recorded
      >
        <RecordedPreview file={file} part={part} />
      </FoundStory>
    );
  });
  const written = choices.stories.slice(0, shown).map((choice, place) => {
    const [story, number] = [found.kind === 'writing' && found.stories[place], place + 1];
    return (
      story && (
        <FoundStory key={number} number={number} choice={choice} onChange={changeAt(place)} recorded={false}>
          <WrittenPreview story={story} />
        </FoundStory>
      )
    );
  });
  const loose = found.kind === 'writing' ? found.loosePictures.length : 0;
  const count = found.kind === 'recording' ? parts.length : choices.stories.length;

  return (
    <Card role="group" aria-labelledby={titleId} className="space-y-5">
      <div className="flex flex-wrap items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 id={titleId} className="text-lead wrap-anywhere">
            {file.name}
          </h3>
          <p className="text-faded">
            {loose > 0 ? m.found_file_we_found_pictures({ count: loose }) : m.found_file_we_found_stories({ count })}
          </p>
        </div>
        <Button look="quiet" size="small" onPress={onRemove}>
          {m.found_file_do_not_add()}
        </Button>
      </div>
      <div className="grid gap-4 *:min-w-0 sm:grid-cols-2">
        <Select
          label={m.found_file_who_its_for()}
          value={choices.visibility}
          options={AUDIENCE_OPTIONS.filter(({ value }) => !isHelper || value !== 'private')}
          onChange={({ target }) =>
            onChoose((was) => ({
              ...was,
              visibility: VISIBILITIES.find((one) => one === target.value) ?? was.visibility,
            }))
          }
        />
        {count > 1 && (
          <Select
            label={m.found_file_put_them_all()}
            value=""
            options={[{ value: '', label: m.found_file_choose_chapter() }, ...CHAPTERS]}
            onChange={({ target: { value } }) => isStageId(value) && change(() => true, { stageId: value })}
          />
        )}
      </div>
      {found.kind === 'recording' ? recorded : written}
      {count > shown && (
        <Button onPress={() => setShown(shown + 5 * STORIES_AT_ONCE)}>
          {m.found_file_show_more_stories({ count: count - shown })}
        </Button>
      )}
    </Card>
  );
}
