import { useQuery } from '@tanstack/react-query';
import { BookOpen, Mic } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { StageProgress } from '../../schema/progress';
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
const PATIENCES = ['5', USUAL_PATIENCE, '15', '30'].map((value) => ({ value, label: `${value} seconds` }));
const COMMANDS = ['Next question', 'Say that again', 'Not now', 'Keep that private', 'That’s enough for today'];

function Start({ stages, onStart }: { stages: StageProgress[]; onStart: (sitting: Sitting) => void }): ReactNode {
  const author = useAuthor();
  const site = useQuery(siteQuery);
  const [stage] = useOpenStage(stages);
  const settings = new DeviceStore<string>(author.id, 'talk');
  const [patience, setPatience] = useState(settings.get('patience') ?? USUAL_PATIENCE);
  useEffect(() => void Promise.allSettled([prepareSound(), prepareMerge()]), []);
  return (
    <>
      <Loaded query={site} loading="Getting ready..." failure="We could not get ready">
        {(found) => (
          <MainButton
            icon={Mic}
            className="min-h-24 w-full text-lead"
            onPress={() => onStart(new Sitting(author, found, stage, Number(patience)))}
          >
            Start Talking
          </MainButton>
        )}
      </Loaded>
      <div>
        <p className="font-semibold">After a pause, you can say:</p>
        <ul className="list-disc pl-6 marker:text-gilt">
          {COMMANDS.map((command) => (
            <li key={command}>“{command}”</li>
          ))}
        </ul>
      </div>
      <Select
        label="Time to think"
        hint="How long a silence lasts before I ask whether there is more."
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
        <PageHeading title="Talking" className="sr-only" />
        <SittingView sitting={sitting} />
      </div>
    );
  }
  return (
    <Page title="Thank You">
      {session && <TroubleNotice recorder={session.recorder.value} />}
      {Boolean(failure) && <FailureNotice title="We had to stop" error={failure} />}
      <WhatWasAdded questionIds={answered} />
      <Actions>
        <ButtonLink href="/preview" look="primary" icon={BookOpen}>
          Read My Book
        </ButtonLink>
        <Button icon={Mic} onPress={onAgain}>
          Talk Some More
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
    <Page
      title="Just Talk"
      lead="Press once, and put the tablet down. I ask aloud, listen, and save each story."
      width="narrow"
    >
      <Loaded query={progress} loading="Getting ready..." failure="We could not load your progress">
        {(stages) => <Start stages={stages} onStart={setSitting} />}
      </Loaded>
    </Page>
  );
}
