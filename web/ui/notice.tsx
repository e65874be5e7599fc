import { CircleAlert, CircleCheck, Info } from 'lucide-react';
import type { ReactNode } from 'react';

export const NOTICE_TONES = {
  note: { icon: Info, box: 'border-rule bg-linen', accent: 'text-ink', role: undefined },
  success: { icon: CircleCheck, box: 'border-sage/30 bg-sage-wash', accent: 'text-sage', role: 'status' },
  problem: { icon: CircleAlert, box: 'border-oxblood bg-oxblood-wash', accent: 'text-oxblood', role: 'alert' },
} as const;

export type NoticeTone = keyof typeof NOTICE_TONES;

interface NoticeProps {
  tone?: NoticeTone;
  title?: string;
  children?: ReactNode;
}

/** A message that stays on the page. */
export function Notice({ tone = 'note', title, children }: NoticeProps): ReactNode {
  const { icon: Icon, box, accent, role } = NOTICE_TONES[tone];
  return (
    <div role={role} className={`flex gap-3 rounded-xl border p-4 ${box}`}>
      <Icon className={`mt-0.5 ${accent}`} />
      <div className="max-w-prose min-w-0 flex-1 space-y-1 text-small">
        {title && <p className={`text-body leading-snug font-bold ${accent}`}>{title}</p>}
        {children}
      </div>
    </div>
  );
}
