import { useMutation, useQuery } from '@tanstack/react-query';
import { BookOpen, Feather } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { fullName } from '../../../schema/accounts';
import type { BookStatus, Tone } from '../../../schema/book';
import { may } from '../../../schema/plans';
import { answersStillNeeded, type StageProgress, stagesShortOfBook } from '../../../schema/progress';
import { ANSWERS_FOR_BOOK } from '../../../schema/stages';
import { failedWith } from '../../lib/api-error';
import { counted } from '../../lib/figures';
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
        The complete book needs {ANSWERS_FOR_BOOK} answers in every life stage. You have {counted(needed, 'answer')} to
        go, in {counted(short.length, 'stage')}. There is no hurry.
      </p>
      <Actions>
        <ButtonLink href="/" look="primary" icon={Feather}>
          Continue Answering Questions
        </ButtonLink>
        <Button disabled aria-describedby={reasonId}>
          Complete More Sections First
        </Button>
      </Actions>
    </>
  );
}

function UpgradeNeeded(): ReactNode {
  return (
    <>
      <p className="text-faded">
        Every stage has enough answers. Complete autobiography generation requires Author or Legacy subscription.
      </p>
      <ButtonLink href="/upgrade" look="primary">
        Upgrade to Author
      </ButtonLink>
    </>
  );
}

function WritingProgress({ status }: { status: BookStatus | undefined }): ReactNode {
  const writing = status?.status === 'writing' ? status : null;
  return (
    <div className="space-y-2">
      <ProgressBar label="Chapters written" value={writing?.chaptersDone ?? 0} max={writing?.chaptersTotal ?? 1} />
      <p role="status" className="text-small text-faded">
        {writing
          ? `${writing.chaptersDone} of ${counted(writing.chaptersTotal, 'chapter')} written. You can leave this page and come back.`
          : 'Gathering your stories...'}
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
        <h2 className="text-heading">Your Complete Autobiography</h2>
        {ready && ready.unwritten.length > 0 && (
          <UnwrittenNotice chapters={ready.unwritten}>
            <Actions className="mt-2">
              <Button look="primary" onPress={() => generate.mutate(tone)}>
                Try Again
              </Button>
              <Button icon={BookOpen} onPress={() => setWanted(true)}>
                Open the Book as It Is
              </Button>
            </Actions>
          </UnwrittenNotice>
        )}
        {ready?.unwritten.length === 0 && (
          <Notice tone="success" title="Your book is ready">
            {!ready.upToDate && (
              <p>
                Every answer is in it, but the writer has not been through them all as they are now. Generate it again
                to work them in.
              </p>
            )}
            <Button icon={BookOpen} className="mt-2" onPress={() => setWanted(true)}>
              Open Your Autobiography
            </Button>
          </Notice>
        )}
        {ready && <CheckNote {...ready} />}
        {short.length > 0 && <MoreNeeded short={short} />}
        {short.length > 0 && isBegun && may(author, 'book') && (
          <div className="space-y-5 border-t border-rule pt-5">
            <p>You need not wait to see how it reads. What you have told so far can be written up now.</p>
            <ToneChoice tone={tone} onChange={setTone} />
            <Button icon={Feather} busy={writing && 'Writing your book...'} onPress={() => generate.mutate(tone)}>
              Write the Book So Far
            </Button>
          </div>
        )}
        {short.length === 0 && !may(author, 'book') && <UpgradeNeeded />}
        {short.length === 0 && may(author, 'book') && (
          <>
            <ToneChoice tone={tone} onChange={setTone} />
            <MainButton icon={Feather} busy={writing && 'Writing your book...'} onPress={() => generate.mutate(tone)}>
              Generate Autobiography
            </MainButton>
          </>
        )}
        {writing && <WritingProgress status={book.data} />}
        {generate.isError && (
          <FailureNotice
            title={failedWith(generate.error, 'subscription_required') ? 'Subscription Required' : 'Generation Failed'}
            error={generate.error}
          />
        )}
        {!writing && !generate.isError && book.data?.status === 'failed' && (
          <Notice tone="problem" title="Generation Failed">
            <p>We could not finish your book this time. All your answers are safe. Please try again.</p>
          </Notice>
        )}
        {book.isError && (
          <FailureNotice title="We could not check on your book" error={book.error} onRetry={book.refetch} />
        )}
      </div>
      {ready && (wanted === true || (wanted && ready.unwritten.length === 0)) && (
        <BookDialog text={ready.autobiography} onClose={() => setWanted(false)} />
      )}
    </Card>
  );
}
