import { useQuery } from '@tanstack/react-query';
import { BookOpen, Mic } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { m } from '#messages';
import type { StageProgress } from '../../schema/progress';
import { talkWordsFor } from '../../schema/talk-words/words';
import { progressQuery } from '../features/answering/journey/api';
import { useOpenStage } from '../features/answering/journey/use-open-stage';
import { prepareMerge } from '../features/answering/recorder/place-words';
import { TroubleNotice } from '../features/answering/recorder/trouble-notice';
import { prepareSound } from '../features/answering/sound/capture';
import { Sitting } from '../features/answering/talk/sitting';
import { SittingView } from '../features/answering/talk/sitting-view';
import { WhatWasAdded } from '../features/answering/talk/what-was-added';
import { DeviceStore } from '../lib/device';
import { useAuthor } from '../lib/session';
import { useSignal } from '../lib/signal';
import { siteQuery } from '../lib/site';
import { Actions, Button, ButtonLink, MainButton } from '../ui/button';
import { FailureNotice } from '../ui/failure-notice';
import { Loaded } from '../ui/loading';
import { Page, PageHeading } from '../ui/page';
import { Select } from '../ui/select';

const USUAL_PATIENCE = '9';
const PATIENCES = ['5', USUAL_PATIENCE, '15', '30'].map((value) => ({
  value,
  label: m.talk_page_seconds({ seconds: value }),
}));

function Start({ stages, onStart }: { stages: StageProgress[]; onStart: (sitting: Sitting) => void }): ReactNode {
  const author = useAuthor();
  const { examples, language } = talkWordsFor(author.language);
  const site = useQuery(siteQuery);
  const [stage] = useOpenStage(stages);
  const settings = new DeviceStore<string>(author.id, 'talk');
  const [patience, setPatience] = useState(settings.get('patience') ?? USUAL_PATIENCE);
  useEffect(() => void Promise.allSettled([prepareSound(), prepareMerge()]), []);
  return (
    <>
      <Loaded query={site} loading={m.talk_page_getting_ready()} failure={m.talk_page_we_could_not()}>
        {(found) => (
          <MainButton
            icon={Mic}
            className="min-h-24 w-full text-lead"
            onPress={() => onStart(new Sitting(author, found, stage, Number(patience)))}
          >
            {m.talk_page_start_talking()}
          </MainButton>
        )}
      </Loaded>
      <div>
        <p className="font-semibold">{m.talk_page_after_pause_you()}</p>
        <ul className="list-disc pl-6 marker:text-gilt">
          {Object.values(examples).map((command) => (
            <li key={command} lang={language}>
              {m.talk_page_command({ command })}
            </li>
          ))}
        </ul>
      </div>
      <Select
        label={m.talk_page_time_to_think()}
        hint={m.talk_page_how_long_silence()}
        options={PATIENCES}
        value={patience}
        onChange={({ target }) => {
          setPatience(target.value);
          settings.set('patience', target.value);
        }}
      />
    </>
  );
}

function UnderWay({ sitting, onAgain }: { sitting: Sitting; onAgain: () => void }): ReactNode {
  const { doing, answered, failure, session } = useSignal(sitting.state);
  if (doing !== 'ended') {
    return (
      <div className="gutter max-w-6xl py-5 sm:py-8">
        <PageHeading title={m.talk_page_talking()} className="sr-only" />
        <SittingView sitting={sitting} />
      </div>
    );
  }
  return (
    <Page title={m.talk_page_thank_you()}>
      {session && <TroubleNotice recorder={session.recorder.value} />}
      {Boolean(failure) && <FailureNotice title={m.talk_page_we_had_to()} error={failure} />}
      <WhatWasAdded questionIds={answered} />
      <Actions>
        <ButtonLink href="/preview" look="primary" icon={BookOpen}>
          {m.home_page_read_my_book()}
        </ButtonLink>
        <Button icon={Mic} onPress={onAgain}>
          {m.talk_page_talk_some_more()}
        </Button>
      </Actions>
    </Page>
  );
}

export default function TalkPage(): ReactNode {
  const progress = useQuery(progressQuery);
  const [sitting, setSitting] = useState<Sitting>();
  useEffect(() => () => sitting?.press('enough'), [sitting]);
  if (sitting) return <UnderWay sitting={sitting} onAgain={() => setSitting(undefined)} />;
  return (
    <Page title={m.talk_page_just_talk()} lead={m.talk_page_press_once_and()} width="narrow">
      <Loaded query={progress} loading={m.talk_page_getting_ready()} failure={m.home_page_we_could_not()}>
        {(stages) => <Start stages={stages} onStart={setSitting} />}
      </Loaded>
    </Page>
  );
}
