import { Languages } from 'lucide-react';
import { type ComponentProps, lazy, type ReactNode, Suspense, useState } from 'react';
import { m } from '#messages';
import { getLocale } from '#messages/runtime';
import { primaryLanguage } from '../../../../schema/languages';
import { Button } from '../../../ui/button';
import { toast } from '../../../ui/toast';

// Failing to arrive must not take her question away.
const LanguageDialog = lazy(() =>
  import('./language-dialog').catch(() => {
    toast({ tone: 'problem', title: m.dont_ask_that_needs_internet() });
    return { default: () => null };
  }),
);

interface StoryLanguageProps extends Pick<ComponentProps<typeof Button>, 'look' | 'className'> {
  language: string;
  onChoose: (language: string) => void | Promise<void>;
}

/** Says what one story is told in, and lets her change that. */
export function StoryLanguage({ language, onChoose, ...look }: StoryLanguageProps): ReactNode {
  const [open, setOpen] = useState(false);
  const name = new Intl.DisplayNames(getLocale(), { type: 'language' }).of(primaryLanguage(language)) ?? language;
  return (
    <>
      <Button {...look} size="small" icon={Languages} aria-haspopup="dialog" onPress={() => setOpen(true)}>
        {m.story_language_button({ language: name })}
      </Button>
      <Suspense>{open && <LanguageDialog {...{ language, onChoose }} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
