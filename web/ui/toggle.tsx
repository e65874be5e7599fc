import type { ComponentProps, ReactNode } from 'react';

/** A checkbox whose whole row can be pressed. */
export function Toggle({
  label,
  hint,
  ...input
}: { label: string; hint?: string } & ComponentProps<'input'>): ReactNode {
  return (
    <label className="flex min-h-14 cursor-pointer items-center gap-4 rounded-xl border-2 border-rule px-4 py-2.5 hover:border-edge has-checked:border-oxblood has-checked:bg-oxblood-wash">
      <input type="checkbox" className="size-6 flex-none accent-oxblood" {...input} />
      <span>
        <span className="block font-semibold">{label}</span>
        {hint && <span className="block text-small text-faded">{hint}</span>}
      </span>
    </label>
  );
}
