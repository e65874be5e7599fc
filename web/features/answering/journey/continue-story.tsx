import { ArrowDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Button } from '../../../ui/button';

export function ContinueStory({ onContinue }: { onContinue: () => void }): ReactNode {
  return (
    <div className="flex flex-col items-center gap-1 sm:items-start">
      <Button
        look="primary"
        size="large"
        icon={ArrowDown}
        className="w-full sm:min-h-20 sm:w-auto sm:min-w-[24rem] sm:text-lead"
        onPress={onContinue}
      >
        Continue my story
      </Button>
      <Link href="/short" className="flex min-h-12 items-center text-small text-faded underline underline-offset-4">
        Time is short?
      </Link>
    </div>
  );
}
