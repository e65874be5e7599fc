import { useQuery } from '@tanstack/react-query';
import { AudioLines, BookOpen } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { m } from '#messages';
import type { StageProgress } from '../../schema/progress';
import { stageName } from '../../schema/stage-names';
import type { StageId } from '../../schema/stages';
import { StageInterview } from '../features/answering/interview/stage-interview';
import { progressQuery } from '../features/answering/journey/api';
import { showQuestion } from '../features/answering/journey/show-question';
import { useOpenStage } from '../features/answering/journey/use-open-stage';
import { leftOverQuery } from '../features/answering/uploads/api';
import { usePerson } from '../lib/session';
import { Actions, ButtonLink } from '../ui/button';
import { Loaded, Loading } from '../ui/loading';
import { PageHeading } from '../ui/page';

// These stand below her question, and their failing to arrive must not take it away.
const nothing = (): { default: () => null } => ({ default: () => null });
const UnconfirmedNotice = lazy(() => import('../features/account/profile/unconfirmed-notice').catch(nothing));
const PreparedGift = lazy(() => import('../features/shop/gift/prepared/waiting').catch(nothing));
const Journey = lazy(() => import('../features/answering/journey/journey').catch(nothing));

function Story({ stages, unfinished }: { stages: StageProgress[]; unfinished?: StageId | null }): ReactNode {
  const { emailConfirmed, scope } = usePerson();
  const [stage, open] = useOpenStage(stages, unfinished);
  const [chosen, setChosen] = useState<{ id: StageId }>();
  const [isAsked, setIsAsked] = useState(false);
  const top = useRef<HTMLElement>(null);
  useEffect(() => (chosen && top.current ? showQuestion(top.current) : undefined), [chosen]);

  function choose(id: StageId): void {
    open(id);
    setChosen({ id });
  }

  return (
    <div className="space-y-6 sm:space-y-8">
      <section ref={top} className="space-y-2 **:scroll-mt-4">
        <h2 className="sr-only">{m.home_page_your_next_question()}</h2>
        <h3 className="eyebrow font-sans">{stage ? stageName(stage.id) : m.home_page_ready_to_begin()}</h3>
        {stage && <StageInterview key={stage.id} stage={stage} onAsked={setIsAsked} />}
      </section>
      <Actions>
        <ButtonLink href="/talk" icon={AudioLines}>
          {m.home_page_talk_hands_free()}
        </ButtonLink>
        <ButtonLink href="/preview" icon={BookOpen}>
          {m.home_page_read_my_book()}
        </ButtonLink>
        <ButtonLink href="/short" look="quiet" size="small">
          {m.home_page_time_is_short()}
        </ButtonLink>
      </Actions>
      {/* On a slow line, fetching these would hold her question up. */}
      {(isAsked || !stage) && (
        <Suspense>
          {!emailConfirmed && scope === 'full' && <UnconfirmedNotice />}
          {scope === 'full' && <PreparedGift />}
          <Journey stages={stages} openId={stage?.id} onOpen={choose} />
        </Suspense>
      )}
    </div>
  );
}

export function HomePage(): ReactNode {
  const { id, firstName } = usePerson();
  const leftOver = useQuery(leftOverQuery(id));
  const progress = useQuery(progressQuery);
  // Settled once, so that her first answer does not turn her into someone who has come back.
  const [isBack, setIsBack] = useState<boolean>();
  if (isBack === undefined && progress.data)
    setIsBack(history.state !== 'new' && progress.data.some((stage) => stage.progress.updatedAt));
  return (
    // As tall as the window, so that the footer is not seen to jump as each part arrives.
    <div className="gutter min-h-dvh max-w-[60rem] space-y-1 py-3 sm:space-y-3 sm:py-6">
      <PageHeading title={m.home_page_home()} className="text-lead sm:text-heading">
        {[isBack ? m.home_page_welcome_back() : m.home_page_welcome(), firstName].filter(Boolean).join(', ')}
      </PageHeading>
      <Loaded query={progress} loading={m.loading_questions()} failure={m.home_page_we_could_not()}>
        {(stages) =>
          leftOver.isPending ? (
            <Loading>{m.loading_questions()}</Loading>
          ) : (
            <Story stages={stages} unfinished={location.search.includes('question=') ? null : leftOver.data} />
          )
        }
      </Loaded>
    </div>
  );
}
