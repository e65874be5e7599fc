import { useQuery } from '@tanstack/react-query';
import { Download, FolderDown, Headphones } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { m } from '#messages';
import type { AudiobookContents } from '../../../../schema/audiobook';
import { SOUND } from '../../../../schema/voice';
import { download } from '../../../lib/download';
import { usePerson } from '../../../lib/session';
import { ActionButton } from '../../../ui/action-button';
import { Actions } from '../../../ui/button';
import { Disclosure } from '../../../ui/disclosure';
import { Loaded } from '../../../ui/loading';
import { audiobookPath, contentsQuery, type Edition } from './api';
import { BookPlayer, lengthInWords } from './book-player';
import { CutStories } from './cut-stories';

const DOWNLOAD = { size: 'regular', failure: m.download_failed(), done: m.audiobook_look_for_it() } as const;

function summaryOf({ chapters, unrecorded, cut }: AudiobookContents): string {
  const [seconds, held] = [chapters.at(-1)?.end, cut.filter(({ heard }) => !heard).length];
  return [
    seconds ? m.audiobook_just_as_it({ length: lengthInWords(seconds) }) : m.audiobook_there_is_nothing(),
    unrecorded > 0 && m.audiobook_it_leaves_out({ count: unrecorded }),
    held > 0 && m.audiobook_words_were_cut({ count: held }),
  ]
    .filter(Boolean)
    .join(' ');
}

function Keep({ edition, seconds }: { edition: Edition; seconds: number }): ReactNode {
  const path = audiobookPath(edition);
  return (
    <div className="space-y-3">
      <h4 className="text-lead">{m.audiobook_keep_copy()}</h4>
      <p className="max-w-prose text-small text-faded">
        {m.audiobook_one_mp3_file({ megabytes: Math.ceil((seconds * SOUND.bytesPerSecond) / 1e6) })}
      </p>
      <Actions>
        <ActionButton {...DOWNLOAD} icon={Download} act={() => download(path)}>
          {m.audiobook_download_audiobook()}
        </ActionButton>
        <ActionButton {...DOWNLOAD} icon={FolderDown} act={() => download(`${path}/zip`)}>
          {m.audiobook_download_by_chapter()}
        </ActionButton>
      </Actions>
    </div>
  );
}

function Opened({ edition }: { edition: Edition }): ReactNode {
  const query = useQuery(contentsQuery(edition));
  const isHers = usePerson().id === edition.authorId;
  return (
    <Loaded query={query} loading={m.audiobook_opening_audiobook()} failure={m.audiobook_we_could_not()}>
      {(contents) => {
        const seconds = contents.chapters.at(-1)?.end ?? 0;
        return (
          <>
            <p className="max-w-prose">{summaryOf(contents)}</p>
            {seconds > 0 && <BookPlayer edition={edition} contents={contents} />}
            <CutStories stories={contents.cut} mayChoose={isHers} />
            {seconds > 0 && <Keep edition={edition} seconds={seconds} />}
          </>
        );
      }}
    </Loaded>
  );
}

export function Audiobook(edition: Edition): ReactNode {
  const [open, setOpen] = useState(false);
  const summary = (
    <>
      <Headphones className="text-oxblood" />
      <span className="flex-1 font-semibold">{m.audiobook_listen_to_whole()}</span>
    </>
  );
  return (
    <div className="rounded-2xl border border-rule bg-page print:hidden">
      <h2 className="sr-only">{m.audiobook_audiobook()}</h2>
      <Disclosure summary={summary} open={open} onToggle={() => setOpen(!open)}>
        <div className="space-y-6 px-4 pb-6 sm:px-9">
          <Opened edition={edition} />
        </div>
      </Disclosure>
    </div>
  );
}
