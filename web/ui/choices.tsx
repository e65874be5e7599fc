import { type ReactNode, useId } from 'react';

interface ChoicesProps<Value> {
  legend: string;
  /** Needed in a form that keeps what she enters. */
  name?: string;
  options: { value: Value; label: string; hint?: string }[];
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons whose whole row can be pressed. */
export function Choices<Value extends string>({
  legend,
  name,
  options,
  value,
  onChange,
}: ChoicesProps<Value>): ReactNode {
  const id = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-semibold">{legend}</legend>
      <div className="grid gap-2">
        {options.map((option) => (
          <label
            key={option.value}
            className="flex min-h-14 cursor-pointer items-center gap-4 rounded-xl border-2 border-rule px-4 py-2.5 hover:border-edge has-checked:border-oxblood has-checked:bg-oxblood-wash"
          >
            <input
              type="radio"
              name={name ?? id}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              className="size-6 flex-none accent-oxblood"
            />
            <span>
              <span className="block font-semibold">{option.label}</span>
              {option.hint && <span className="block text-small text-faded">{option.hint}</span>}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
