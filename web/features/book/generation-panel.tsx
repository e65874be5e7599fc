import { useMutation, useQuery } from '@tanstack/react-query';
import { BookOpen, Feather } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { m } from '#messages';
import { fullName } from '../../../schema/accounts';
import type { BookStatus, Tone } from '../../../schema/book';
import { may } from '../../../schema/plans';
import { answersStillNeeded, type StageProgress, stagesShortOfBook } from '../../../schema/progress';
import { ANSWERS_FOR_BOOK } from '../../../schema/stages';
import { failedWith } from '../../lib/api-error';
import { retryPassing } from '../../lib/query-client';
import { useAuthor } from '../../lib/session';
import { BookCover } from '../../ui/book-cover';
import { Actions, Button, ButtonLink, MainButton } from '../../ui/button';
import { Card } from '../../ui/card';
import { FailureNotice } from '../../ui/failure-notice';
import { Notice } from '../../ui/notice';
import { ProgressBar } from '../../ui/progress-bar';
import { bookStatusQuery, generateBook, titleQuery } from './api';
import { BookDialog } from './book-dialog';
import { CheckNote } from './check-note';
import { ToneChoice } from './tone-choice';
import { UnwrittenNotice } from './unwritten-notice';

function MoreNeeded({ short }: { short: StageProgress[] }): ReactNode {
  const reasonId = useId();
  const needed = short.reduce((sum, stage) => sum + answersStillNeeded(stage), 0);
  return (
    <>
      <p id={reasonId} className="text-faded">
        {m.generation_panel_complete_book_needs({
          answersForBook: ANSWERS_FOR_BOOK,
          count: needed,
          stages: short.length,
        })}
      </p>
      <Actions>
        <ButtonLink href="/" look="primary" icon={Feather}>
          {m.generation_panel_continue_answering_questions()}
        </ButtonLink>
        <Button disabled aria-describedby={reasonId}>
          {m.generation_panel_complete_more_sections()}
        </Button>
      </Actions>
    </>
  );
}

function UpgradeNeeded(): ReactNode {
  return (
    <>
      <p className="text-faded">{m.generation_panel_every_stage_has()}</p>
      <ButtonLink href="/upgrade" look="primary">
        {m.generation_panel_upgrade_to_author()}
      </ButtonLink>
    </>
  );
}

function WritingProgress({ status }: { status: BookStatus | undefined }): ReactNode {
  const writing = status?.status === 'writing' ? status : null;
  return (
    <div className="space-y-2">
      <ProgressBar
        label={m.generation_panel_chapters_written()}
        value={writing?.chaptersDone ?? 0}
        max={writing?.chaptersTotal ?? 1}
      />
      <p role="status" className="text-small text-faded">
        {writing
          ? m.generation_panel_of_chapter_written({ chaptersDone: writing.chaptersDone, count: writing.chaptersTotal })
          : m.generation_panel_gathering_your_stories()}
      </p>
    </div>
  );
}

export function GenerationPanel({ stages }: { stages: StageProgress[] }): ReactNode {
  const author = useAuthor();
  const short = stagesShortOfBook(stages);
  const [tone, setTone] = useState(author.autobiographyTone);
  // Set when she asks for the book, so that it opens as soon as it is ready.
  const [wanted, setWanted] = useState<boolean | 'if whole'>(false);
  const book = useQuery(bookStatusQuery);
  const title = useQuery(titleQuery).data?.title;
  const isBegun = stages.some(({ progress }) => progress.completedQuestions > 0);
  const generate = useMutation({
    mutationFn: (chosen: Tone) => generateBook(chosen, short.length > 0),
    retry: retryPassing,
    onSuccess: () => setWanted('if whole'),
  });
  const writing = generate.isPending || book.data?.status === 'writing';
  const ready = !writing && book.data?.status === 'ready' ? book.data : null;

  return (
    <Card className="grid items-start gap-x-12 gap-y-9 md:grid-cols-[2fr_5fr]">
      <BookCover title={title} name={fullName(author)} className="mx-auto w-full max-w-[230px] max-md:hidden" />
      <div className="space-y-5">
        <h2 className="text-heading">{m.generation_panel_your_complete_autobiography()}</h2>
        {ready && ready.unwritten.length > 0 && (
          <UnwrittenNotice chapters={ready.unwritten}>
            <Actions className="mt-2">
              <Button look="primary" onPress={() => generate.mutate(tone)}>
                {m.try_again()}
              </Button>
              <Button icon={BookOpen} onPress={() => setWanted(true)}>
                {m.generation_panel_open_book_as()}
              </Button>
            </Actions>
          </UnwrittenNotice>
        )}
        {ready?.unwritten.length === 0 && (
          <Notice tone="success" title={m.generation_panel_your_book_is()}>
            {!ready.upToDate && <p>{m.generation_panel_every_answer_is()}</p>}
            <Button icon={BookOpen} className="mt-2" onPress={() => setWanted(true)}>
              {m.generation_panel_open_your_autobiography()}
            </Button>
          </Notice>
        )}
        {ready && <CheckNote {...ready} />}
        {short.length > 0 && <MoreNeeded short={short} />}
        {short.length > 0 && isBegun && may(author, 'book') && (
          <div className="space-y-5 border-t border-rule pt-5">
            <p>{m.generation_panel_you_need_not()}</p>
            <ToneChoice tone={tone} onChange={setTone} />
            <Button
              icon={Feather}
              busy={writing && m.generation_panel_writing_your_book()}
              onPress={() => generate.mutate(tone)}
            >
              {m.generation_panel_write_book_so()}
            </Button>
          </div>
        )}
        {short.length === 0 && !may(author, 'book') && <UpgradeNeeded />}
        {short.length === 0 && may(author, 'book') && (
          <>
            <ToneChoice tone={tone} onChange={setTone} />
            <MainButton
              icon={Feather}
              busy={writing && m.generation_panel_writing_your_book()}
              onPress={() => generate.mutate(tone)}
            >
              {m.generation_panel_generate_autobiography()}
            </MainButton>
          </>
        )}
        {writing && <WritingProgress status={book.data} />}
        {generate.isError && (
          <FailureNotice
            title={
              failedWith(generate.error, 'subscription_required')
                ? m.generation_panel_subscription_required()
                : m.generation_panel_generation_failed()
            }
            error={generate.error}
          />
        )}
        {!writing && !generate.isError && book.data?.status === 'failed' && (
          <Notice tone="problem" title={m.generation_panel_generation_failed()}>
            <p>{m.generation_panel_we_could_not()}</p>
          </Notice>
        )}
        {book.isError && (
          <FailureNotice title={m.generation_panel_we_could_not_check()} error={book.error} onRetry={book.refetch} />
        )}
      </div>
      {ready && (wanted === true || (wanted && ready.unwritten.length === 0)) && (
        <BookDialog text={ready.autobiography} onClose={() => setWanted(false)} />
      )}
    </Card>
  );
}
