import { ExternalLink, LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'wouter';
import { m } from '#messages';
import { singlePress } from './double-tap';

const LOOKS = {
  primary: 'border-oxblood bg-oxblood text-page shadow-page hover:bg-oxblood-deep',
  secondary: 'border-edge bg-page text-ink hover:border-ink hover:bg-linen',
  quiet: 'border-transparent text-oxblood underline decoration-1 underline-offset-4 hover:bg-linen',
};
const SIZES = { small: 'min-h-12 px-3 text-small', regular: 'min-h-14 px-5', large: 'min-h-17 px-5 sm:px-7' };
const UNAVAILABLE = 'cursor-not-allowed border-dashed border-edge bg-linen text-faded';

interface Look {
  look?: keyof typeof LOOKS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

function classes({ look = 'secondary', size = 'regular', className = '' }: Partial<Look>, unavailable = false): string {
  return `inline-flex items-center justify-center gap-2.5 rounded-xl border-2 py-2 text-center leading-tight font-semibold
    transition-colors active:translate-y-px ${unavailable ? UNAVAILABLE : LOOKS[look]} ${SIZES[size]} ${className}`;
}

interface ButtonProps extends Look, Omit<ComponentProps<'button'>, 'onClick' | 'children'> {
  onPress?: () => void;
  /** While set, these words replace the label and presses are ignored. */
  busy?: string | false;
}

/** Busy or disabled, it keeps its place in the tab order, so that focus is never dropped. */
export function Button(props: ButtonProps): ReactNode {
  const { look, size, className, icon: Icon, onPress, busy, disabled = false, children, ...rest } = props;
  const inert = disabled || Boolean(busy);
  return (
    <button
      type="button"
      aria-disabled={inert || undefined}
      className={classes({ look, size, className }, disabled)}
      {...singlePress(onPress, inert)}
      {...rest}
    >
      {busy ? <LoaderCircle className="motion-safe:animate-spin" /> : Icon && <Icon />}
      {busy || children}
    </button>
  );
}

/** The one thing to press on a narrow page. */
export function MainButton(props: ButtonProps): ReactNode {
  return <Button look="primary" size="large" className="w-full" {...props} />;
}

export function ButtonLink({ href, icon: Icon, children, ...look }: Look & { href: string }): ReactNode {
  return (
    <Link href={href} className={classes(look)} {...singlePress(undefined)}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}

/** Opens in a new tab. A real link, which no pop-up blocker stops. */
export function OutwardLink({ href, children, ...look }: Omit<Look, 'icon'> & { href: string }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer" className={classes(look)} {...singlePress(undefined)}>
      {children}
      <span className="sr-only"> {m.button_opens_in_new()}</span>
      <ExternalLink />
    </a>
  );
}

/** Buttons side by side, or one above another on a phone. */
export function Actions({ className = '', children }: { className?: string; children: ReactNode }): ReactNode {
  return <div className={`flex flex-col gap-3 sm:flex-row sm:flex-wrap sm:items-center ${className}`}>{children}</div>;
}
